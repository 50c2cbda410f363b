import type { Rolldown, UserConfig } from "tsdown";

/** jsonc-parser's main entry is a UMD file that no bundler can follow, and its unused formatter works as it loads. */
export const RESOLUTION: Rolldown.InputOptions = {
  resolve: { mainFields: ["module", "main"] },
  treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
};

/** What every build has in common. */
export const base: UserConfig = {
  platform: "node",
  target: "node20",
  logLevel: "warn",
  dts: false,
  inputOptions: RESOLUTION,
};

/** A library for both `import` and `require`, with its types. */
export const library: UserConfig = {
  ...base,
  format: ["esm", "cjs"],
  dts: { oxc: true },
  outputOptions: { exports: "named" },
};
