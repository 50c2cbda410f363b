import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadlint, REPOSITORY } from "../support/command.ts";
import { scratch } from "../support/project.ts";
import { catalogWith, cutBefore } from "../support/reports.ts";

const MARKUP = '</q><img src="planted.png"><script>alert(1)</script>';
const LONG_NAME = "w".repeat(90);

function organisation(size) {
  const projects = Array.from({ length: size }, (_, index) => [
    `${LONG_NAME}-${index}/.mcp.json`,
    { mcpServers: { docs: { command: "docs", alwaysLoad: index === 2 }, [MARKUP + LONG_NAME]: { command: "own" } } },
  ]);
  return scratch({
    ...Object.fromEntries(projects),
    [`${LONG_NAME}-0/.claude/settings.json`]: { env: { ENABLE_TOOL_SEARCH: "false" } },
    "docs.json": catalogWith({ find: cutBefore(MARKUP) }),
    "loadlint.config.json": { catalogs: { docs: "./docs.json" } },
  });
}

const explain = (cwd, args = [], env = {}) => loadlint(["explain", "-f", "html", ...args], { cwd, env });

test("lists a project that fails, exits 2, and keeps the home folder out", async () => {
  const home = scratch({ "code/broken/.mcp.json/inside": "", "code/extends/.mcp.json": {}, "code/good/.mcp.json": {} });
  const { code, stdout } = await explain(join(home, "code"), ["--config", "../missing.json"], { HOME: home });
  expect(code).toBe(2);
  expect(stdout).toMatch(/Could not be checked.*<b>broken<\/b>.*~.missing\.json/);
  expect(stdout).not.toContain(home);
});

test("reads the machine for one project, and for several only when asked", async () => {
  const cwd = scratch({
    "a/.mcp.json": {},
    "b/.mcp.json": {},
    ".home/.claude.json": { mcpServers: { mine: { command: "a" } } },
  });
  expect((await explain(cwd, ["a"])).stdout).toContain(">mine<");
  expect((await explain(cwd)).stdout).not.toContain(">mine<");
  expect((await explain(cwd, ["--machine"])).stdout).toContain(">mine<");
});

test("--live asks the servers of every project that can be read", async () => {
  const entry = {
    command: process.execPath,
    args: [join(REPOSITORY, "packages/cli/src/mcp/fixtures/official-stdio.mjs")],
  };
  const cwd = scratch({
    "a/.mcp.json": { mcpServers: { first: entry } },
    "b/.mcp.json": { mcpServers: { second: entry } },
    "c/.mcp.json/inside": "",
  });
  const { stdout } = await explain(cwd, ["--live", "--yes"]);
  expect(stdout).toMatch(/mcp__first__.*mcp__second__/);
});

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

describe.skipIf(!executablePath && !process.env.LOADLINT_TEST_ALL)("in Chromium", () => {
  let browser;
  beforeAll(async () => {
    if (!executablePath) throw new Error("Chromium is not on PATH.");
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  async function open(size, options) {
    const page = await browser.newPage({ ...options, offline: true });
    const events = [];
    page.on("request", (request) => events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    await page.setContent((await explain(organisation(size))).stdout);
    return { page, events };
  }

  test.each([
    [1, 320, "light"],
    [1, 1200, "dark"],
    [200, 320, "dark"],
    [200, 1200, "light"],
  ])("a page of %i at %i pixels in %s", async (size, width, colorScheme) => {
    const { page, events } = await open(size, { viewport: { width, height: 800 }, colorScheme });
    const seen = await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      return {
        overflow: document.documentElement.scrollWidth - innerWidth,
        offLeft: [...document.querySelectorAll("main *")].some((element) => element.getBoundingClientRect().left < 0),
        injected: document.querySelectorAll("img, script").length,
        lost: Array.from(document.querySelectorAll("q"), (quote) => quote.textContent),
        red: Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]),
        barWidth: document.querySelector(".chart rect").getBoundingClientRect().width,
      };
    });
    expect(seen).toMatchObject({ overflow: 0, offLeft: false, injected: 0, lost: expect.arrayContaining([MARKUP]) });
    expect(seen.red > 128).toBe(colorScheme === "light");
    expect(seen.barWidth).toBeGreaterThan(100);
    // A style that the policy refused would show on the console.
    expect(events).toEqual([]);
  });

  test("ranks projects, groups reasons and cuts, and opens a project without script", async () => {
    const { page } = await open(4, { javaScriptEnabled: false });
    const section = (name) => page.locator("section", { has: page.getByRole("heading", { name }) });
    const costliest = section("Who pays most upfront").getByRole("link");
    expect((await costliest.allTextContents()).slice(0, 2).sort()).toEqual([`${LONG_NAME}-0`, `${LONG_NAME}-2`]);
    expect(await section("Where tool search is off").innerText()).toContain('off in 1 ENABLE_TOOL_SEARCH is "false".');
    expect(await section("Which text is cut").innerText()).toContain("and 1 more");
    await costliest.first().click();
    expect(await page.locator("details.project[open]").count()).toBe(1);
  });
});
