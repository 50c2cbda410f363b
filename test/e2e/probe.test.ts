import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startMockGateway } from "../gateways/mock-gateway.ts";
import { loadlint } from "../support/command.ts";
import { scratch } from "../support/project.ts";

const KEY = "made-up-key-0123456789";

async function gateway(fault) {
  const mock = await startMockGateway({ fault, key: KEY });
  onTestFinished(() => mock.close());
  return mock;
}

const probe = (cwd, flags, env = {}) => loadlint(["probe", ...flags], { cwd, env: { ANTHROPIC_API_KEY: KEY, ...env } });

test.each([
  [undefined, "carries", 0, "true"],
  ["rejects-beta-header", "rejects-beta-header", 1, "false"],
  ["rejects-defer-loading", "rejects-defer-loading", 1, "false"],
  ["rejects-tool-reference", "rejects-tool-reference", 1, "false"],
  ["drops-deferral", "drops-deferral", 1, "false"],
  ["no-usage", "unknown", 2, undefined],
])("a gateway with the fault %s: %s", async (fault, verdict, exitCode, setting) => {
  const { url } = await gateway(fault);
  const cwd = scratch();
  const { code, stdout } = await probe(cwd, ["--yes", "--write", "--format", "json"], { ANTHROPIC_BASE_URL: url });
  const report = JSON.parse(stdout);
  expect([report.verdict, code, report.advice?.setting]).toEqual([verdict, exitCode, setting]);
  expect(existsSync(join(cwd, "loadlint.config.json"))).toBe(verdict !== "unknown");
});

test("shows the host, its source, the credential's name and the cost, and sends nothing unasked", async () => {
  const { url, received } = await gateway();
  const { code, stderr } = await probe(scratch(), [], { ANTHROPIC_BASE_URL: url });
  expect(code).toBe(2);
  expect(stderr).toMatch(/127\.0\.0\.1:\d+.*ANTHROPIC_BASE_URL in <environment>[^]*ANTHROPIC_API_KEY[^]*tokens/);
  expect(stderr).not.toContain(KEY);
  expect(received).toEqual([]);
});

test.each([
  [".claude/settings.json", (env) => ({ env })],
  [".claude/settings.local.json", (env) => ({ env })],
  ["loadlint.config.json", (env) => ({ env })],
  ["loadlint.config.json", (env) => ({ managedSettings: { env } })],
  ["managed-settings.json", (env) => ({ env })],
])("--yes covers a host from %s only when --url names it too", async (file, content) => {
  const { url, received } = await gateway();
  const cwd = scratch({ [file]: content({ ANTHROPIC_BASE_URL: url }) });
  expect(await probe(cwd, ["--yes"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--url") });
  expect(received).toEqual([]);
  expect((await probe(cwd, ["--yes", "--url", url])).code).toBe(0);
});

test("--yes does not cover a proxy that the repository chose", async () => {
  const [own, proxy] = [await gateway(), await gateway()];
  const cwd = scratch({ ".claude/settings.json": { env: { HTTP_PROXY: proxy.url } } });
  expect(await probe(cwd, ["--yes", "--url", own.url])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("HTTP_PROXY"),
  });
  expect([...own.received, ...proxy.received]).toEqual([]);
});

test("--write keeps the configuration's comments, and its advice makes the project clean", async () => {
  const { url } = await gateway();
  const cwd = scratch({
    "loadlint.config.json": '{\r\n\t// Why we are strict.\r\n\t"extends": "strict"\r\n}\r\n',
    ".claude/settings.json": { env: { ANTHROPIC_BASE_URL: url, ENABLE_TOOL_SEARCH: "true" } },
  });
  expect((await loadlint(["--max-warnings", "0"], { cwd })).code).toBe(1);
  await probe(cwd, ["--yes", "--url", url, "--write"]);
  expect(readFileSync(join(cwd, "loadlint.config.json"), "utf8")).toBe(
    `{\r\n\t"gateways": { "${url}": { "toolSearch": true } },\r\n\t// Why we are strict.\r\n\t"extends": "strict"\r\n}\r\n`,
  );
  expect((await loadlint(["--max-warnings", "0"], { cwd })).code).toBe(0);
});

test("says so when there is no gateway", async () => {
  expect(await probe(scratch(), [])).toMatchObject({ code: 2, stderr: expect.stringContaining("no gateway") });
});
