// Builds the `loadlint` package, with every library inlined so that it installs alone and starts fast.
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { base, library, RESOLUTION } from "./scripts/bundling.ts";
import { writeCodeCache } from "./scripts/code-cache.ts";
import { licenceNotices } from "./scripts/licence-notices.ts";
import { requireEntries, typesOnly } from "./scripts/require-entries.ts";

const API = { index: "packages/core/src/index.ts", eslint: "packages/eslint-plugin/src/index.ts" };

const inlined = (name: string, ...plugins: Rolldown.Plugin[]): UserConfig => ({
  minify: true,
  clean: false,
  deps: { alwaysBundle: /./, neverBundle: ["eslint"], onlyBundle: false },
  plugins: [licenceNotices(`LICENSES-${name}.md`), ...plugins],
});

export default defineConfig([
  // CommonJS, because Node's module loader alone would add a fifth to the start-up.
  { ...base, ...inlined("start"), format: "cjs", entry: { loadlint: "packages/cli/src/start/bundled-bin.ts" } },
  {
    ...base,
    ...inlined("command"),
    format: "cjs",
    entry: { command: "packages/cli/src/main.ts" },
    // All that linting needs stays in one file, the one whose bytecode is cached.
    inputOptions: { ...RESOLUTION, preserveEntrySignatures: "allow-extension" },
    outputOptions: { codeSplitting: { groups: [{ name: "command", tags: ["$initial"] }] } },
    hooks: { "build:done": writeCodeCache },
  },
  { ...library, ...inlined("api", requireEntries), format: "esm", entry: API },
  { ...library, ...inlined("api"), format: "cjs", entry: API, plugins: [typesOnly] },
  {
    ...base,
    ...inlined("libraries"),
    format: "cjs",
    outDir: "dist/libraries",
    entry: {
      ignore: "packages/core/node_modules/ignore/index.js",
      "semver-range": "packages/core/node_modules/semver/classes/range.js",
      yaml: "packages/core/node_modules/yaml/dist/index.js",
    },
  },
]);
