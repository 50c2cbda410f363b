import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { caseFiles, readCases } from "./case.ts";
import { disagreementsIn } from "./compare.ts";

describe.each(caseFiles().map((path) => [basename(path), path]))("%s", (_, path) => {
  test.each(readCases(path).map((recorded) => [recorded.id, recorded]))("%s", (_, recorded) => {
    expect(recorded.observed).not.toEqual([]);
    expect(disagreementsIn(recorded)).toEqual([]);
  });
});
