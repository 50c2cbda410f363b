import { expect, test } from "vitest";
import type { Question } from "../../conformance/case.ts";
import { predict } from "../../conformance/predict.ts";
import { mix } from "./mix.ts";
import { shrink } from "./shrink.ts";

test("an id always gives the same mix, and another id another", () => {
  expect(mix("mix/1/0")).toEqual(mix("mix/1/0"));
  expect(mix("mix/1/1").files).not.toEqual(mix("mix/1/0").files);
});

test("mixes reach both states of tool search and every state of a server", () => {
  const results = Array.from({ length: 100 }, (_, index) => predict(mix(`mix/0/${index}`), "2.1.358"));
  const states = results.flatMap((result) =>
    "failed" in result ? [] : [result.toolSearch, ...Object.values(result.servers)],
  );
  expect(new Set(states)).toEqual(new Set([true, false, "connected", "failed", "disabled"]));
});

test("shrinks a case to what its failure needs", async () => {
  const question: Question = {
    id: "case",
    files: { "project/a.json": { list: ["x", "needle", "y"], other: 1 }, "project/b.json": {} },
    env: { A: "1", B: "2" },
    args: ["--one", "1", "--two", "2"],
  };
  const needs = (smaller: Question) =>
    ["needle", '"B"', "--one"].every((part) => JSON.stringify(smaller).includes(part));
  expect(await shrink(question, (smaller) => Promise.resolve(needs(smaller)))).toEqual({
    id: "case",
    files: { "project/a.json": { list: ["needle"] } },
    env: { B: "2" },
    args: ["--one", "1"],
  });
});
