import type { UserConfig } from "tsdown";

/** What every build has in common. */
export const base: UserConfig = {
  platform: "node",
  target: "node20",
  logLevel: "warn",
  dts: false,
  // jsonc-parser's main entry is a UMD file that no bundler can follow.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
};

/** A library for both `import` and `require`, with its types. */
export const library: UserConfig = { ...base, format: ["esm", "cjs"], dts: { oxc: true } };
