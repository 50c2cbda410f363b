// Builds the `loadlint` package, with every library inlined so that it installs alone and starts fast.
import { defineConfig, type UserConfig } from "tsdown";

const common: UserConfig = {
  outDir: "dist",
  platform: "node",
  target: "node20",
  minify: true,
  clean: false,
  dts: false,
  logLevel: "warn",
  deps: { alwaysBundle: /./, onlyBundle: false },
  // jsonc-parser's main entry is a UMD file that no bundler can follow.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
};

export default defineConfig([
  // CommonJS, because Node's module loader alone would add a fifth to the start-up.
  { ...common, format: "cjs", entry: { loadlint: "packages/cli/src/bin.ts" } },
  {
    ...common,
    format: "cjs",
    outDir: "dist/libraries",
    entry: {
      ignore: "packages/core/node_modules/ignore/index.js",
      "semver-range": "packages/core/node_modules/semver/classes/range.js",
      yaml: "packages/core/node_modules/yaml/dist/index.js",
    },
  },
]);
