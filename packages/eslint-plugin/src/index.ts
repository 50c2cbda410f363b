import { builtIn, type Plugin } from "./plugin.ts";

export { createPlugin, type Plugin } from "./plugin.ts";

const loadlint: Plugin = builtIn;
export default loadlint;
