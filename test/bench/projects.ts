import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { launchFingerprint, lockText, type Snapshot } from "@loadlint/core";

const WORDS =
  `account archive attach branch calendar cancel channel comment commit contact create customer dashboard delete
  deploy document draft event export field filter folder import invoice issue label list message metric note order page
  project query record release report request review search status summary table task team ticket update user version`.split(
    /\s+/,
  );

/** A seeded stream of whole numbers below a bound, so that every run measures the same input. */
function randomNumbers(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}

/** About 1.6 KB a tool once compact, which is the mean of 61 popular servers. */
function makeTools(count: number, seed: number): unknown[] {
  const random = randomNumbers(seed);
  const word = (): string => WORDS[random(WORDS.length)] ?? "";
  const sentence = (length: number): string => `The ${Array.from({ length }, word).join(" ")}.`;
  const parameter = (): unknown =>
    [
      { type: "string", description: sentence(10) },
      { type: "integer", minimum: 1, description: sentence(8) },
      { type: "string", enum: ["open", "closed", "all"], description: sentence(6) },
      { type: "array", items: { type: "object", properties: { id: { type: "string" } } }, description: sentence(12) },
    ][random(4)];
  return Array.from({ length: count }, (_, index) => {
    const properties = Object.fromEntries(
      Array.from({ length: 3 + random(9) }, () => [`${word()}_${word()}`, parameter()]),
    );
    return {
      name: `${word()}_${word()}_${index}`,
      description: sentence(10 + random(100)),
      inputSchema: { type: "object", properties, required: Object.keys(properties).slice(0, 1) },
    };
  });
}

export interface ProjectShape {
  servers: number;
  /** In the lock file. With none there is no lock file. */
  tools: number;
  /** Gives every server a fault that `--fix` mends. */
  faulty?: boolean;
}

function write(file: string, content: unknown): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content, null, 2));
}

export function writeProject(folder: string, { servers, tools, faulty }: ProjectShape): string {
  const entries = Array.from({ length: servers }, (_, index) => {
    const name = `${WORDS[index % WORDS.length] ?? ""}${index}`;
    const launch =
      index % 3 === 2
        ? { url: `https://${name}.example/mcp` }
        : { command: "npx", args: ["-y", `@example/${name}@1.2.0`] };
    const rest =
      "url" in launch
        ? { type: "http", headers: { Authorization: "Bearer ${API_TOKEN}" } }
        : { env: { LOG_LEVEL: "info" } };
    return { name, launch, entry: { ...launch, ...rest, ...(faulty && { timeout: "60000" }) }, seed: index + 1 };
  });
  write(join(folder, ".mcp.json"), { mcpServers: Object.fromEntries(entries.map(({ name, entry }) => [name, entry])) });
  write(join(folder, ".claude/settings.json"), {
    env: { MAX_MCP_OUTPUT_TOKENS: "50000" },
    permissions: { allow: ["Bash(npm test:*)", ...entries.map(({ name }) => `mcp__${name}__*`)], deny: ["Read(.env)"] },
  });
  if (tools === 0) return folder;
  const snapshots = entries.map(({ name, launch, seed }): [string, Snapshot] => [
    name,
    {
      launch: launchFingerprint(launch),
      instructions: `Search these tools for anything about ${name}.`,
      tools: makeTools(tools / servers, seed),
    },
  ]);
  write(join(folder, "loadlint.lock.json"), lockText(new Map(snapshots)));
  return folder;
}

export function writeProjects(folder: string, count: number, shape: ProjectShape): string {
  for (let index = 0; index < count; index++)
    writeProject(join(folder, `team-${index % 50}`, `project-${index}`), shape);
  return folder;
}

/** Servers that each wait a second before they answer. */
export function writeSlowProject(folder: string, count: number): string {
  const server = new URL("slow-server.sh", import.meta.url).pathname;
  const entries = Array.from({ length: count }, (_, index) => [
    `slow${index}`,
    { command: "sh", args: [server, String(index)] },
  ]);
  write(join(folder, ".mcp.json"), { mcpServers: Object.fromEntries(entries) as unknown });
  return folder;
}
