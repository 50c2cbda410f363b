import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCases } from "./case.ts";
import { comparable, predict } from "./predict.ts";

const folder = new URL("cases/", import.meta.url);

describe.each(readdirSync(folder))("%s", (file) => {
  test.each(readCases(new URL(file, folder)).map((recorded) => [recorded.id, recorded]))("%s", (_, recorded) => {
    for (const { releases, result } of recorded.observed) {
      for (const release of releases) {
        const [predicted, observed] = comparable(predict(recorded, release), result);
        expect(predicted, `on ${release}`).toEqual(observed);
      }
    }
  });
});
