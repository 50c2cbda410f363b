import { expect, test } from "vitest";
import type { Question, Result } from "../conformance/case.ts";
import { recordHistory } from "./history.ts";

const candidates = Array.from({ length: 100 }, (_, index) => `2.1.${String(index + 50)}`);
const releases = ["2.1.50", "2.1.149"];
const question: Question = { id: "case", files: {} };

/** A program whose model changes with every release, and whose behaviour changes at the given ones. */
function changingAt(...changes: number[]) {
  const asked: string[] = [];
  const recorder = (release: string, cases: readonly Question[]): Promise<Result[]> => {
    asked.push(release);
    const deferred = changes.filter((change) => change <= Number(release.slice(4))).map(String);
    return Promise.resolve(cases.map(() => ({ model: release, toolSearch: true, servers: {}, upfront: [], deferred })));
  };
  return { asked, options: { releases, candidates, recorder } };
}

test("narrows each change to neighbouring releases", async () => {
  const { asked, options } = changingAt(99, 130);
  const [recorded] = await recordHistory([question], options);
  expect(recorded?.observed.map((span) => [span.releases[0], span.releases.at(-1)])).toEqual([
    ["2.1.50", "2.1.98"],
    ["2.1.99", "2.1.129"],
    ["2.1.130", "2.1.149"],
  ]);
  expect(asked.length).toBeLessThan(18);
});

test("records nothing twice", async () => {
  const recorded = await recordHistory([question], changingAt(99).options);
  const { asked, options } = changingAt(99);
  expect(await recordHistory(recorded, options)).toEqual(recorded);
  expect(asked).toEqual([]);
});

test("keeps the model only for a case about models", async () => {
  const cases: Question[] = [question, { ...question, detail: ["contextWindow"] }];
  const recorded = await recordHistory(cases, { ...changingAt().options, candidates: [] });
  expect(recorded.map(({ observed }) => observed.length)).toEqual([1, 2]);
});
