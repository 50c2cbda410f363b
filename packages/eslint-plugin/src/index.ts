import { builtIn, type Plugin } from "./plugin.ts";

export { createPlugin, type Plugin } from "./plugin.ts";

// Named too, so that `require("loadlint/eslint")` gives a plugin.
export const meta: Plugin["meta"] = builtIn.meta;
export const rules: Plugin["rules"] = builtIn.rules;
export const configs: Plugin["configs"] = builtIn.configs;
export const fromConfig: Plugin["fromConfig"] = builtIn.fromConfig;

export default builtIn;
