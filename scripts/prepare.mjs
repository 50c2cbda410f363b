// Builds a checkout with only Node and npm at hand. npm runs it for an install from git, where it may give no
// devDependencies, so it installs its own and is plain JavaScript. `--tests` adds what only the tests need.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import process from "node:process";

const withTests = process.argv.includes("--tests");

// An outer `npm install --global` would otherwise steer the inner install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|force)$/i.test(name)),
);

/** Silent unless it fails, and never on standard output, where `npm pack` prints the tarball's name. */
function run(command, ...args) {
  const shell = command === "npx" && process.platform === "win32";
  const { status, stdout, stderr, error } = spawnSync(command, args, { env, shell, encoding: "utf8" });
  if (status === 0) return;
  process.stderr.write(error ? `${error.message}\n` : stdout + stderr);
  process.exit(1);
}

if (withTests || !existsSync("node_modules/.modules.yaml")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const scope = withTests ? [] : ["--filter=!@loadlint/test"];
  run("npx", "--yes", packageManager, "install", "--frozen-lockfile", "--ignore-scripts", "--prod=false", ...scope);
}

rmSync("dist", { recursive: true, force: true });
run(process.execPath, "node_modules/tsx/dist/cli.mjs", "scripts/compile-schemas.ts");
run(process.execPath, "node_modules/tsx/dist/cli.mjs", "scripts/embed-rule-pages.ts");
run(process.execPath, "node_modules/tsdown/dist/run.mjs");
