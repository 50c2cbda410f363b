import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);
const PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;
const RELEASE = /^\d+\.\d+\.\d+$/;

export function compareReleases(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

/** Every release with a native build on npm, oldest first. */
export async function publishedReleases(): Promise<string[]> {
  const { stdout } = await run("npm", ["view", PACKAGE, "versions", "--json"]);
  return (JSON.parse(stdout) as string[]).filter((version) => RELEASE.test(version)).sort(compareReleases);
}

/** The path of a release's program, which is installed on first use and takes about 300 MB. */
export async function installedBuild(release: string): Promise<string> {
  if (!RELEASE.test(release)) throw new Error(`"${release}" is not a release number such as 2.1.280.`);
  const cache = join(tmpdir(), "claude-code-builds");
  const program = join(cache, release, "node_modules", PACKAGE, "claude");
  if (existsSync(program)) return program;

  // Installing aside keeps a half-written build out of the cache.
  await mkdir(cache, { recursive: true });
  const staging = await mkdtemp(join(cache, "installing-"));
  try {
    await run("npm", ["install", "--ignore-scripts", "--no-audit", "--prefix", staging, `${PACKAGE}@${release}`]);
    if (!existsSync(program)) await rename(staging, join(cache, release));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return program;
}
