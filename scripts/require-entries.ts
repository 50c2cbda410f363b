import type { Rolldown } from "tsdown";

/** For a build that is run only for its declarations. */
export const typesOnly: Rolldown.Plugin = {
  name: "types-only",
  generateBundle(_, bundle) {
    for (const fileName of Object.keys(bundle)) if (fileName.endsWith(".cjs")) Reflect.deleteProperty(bundle, fileName);
  },
};

/** Gives each ES module entry a `.cjs` twin that requires it. A second copy of the code would add a fifth to the install. */
export const requireEntries: Rolldown.Plugin = {
  name: "require-entries",
  generateBundle(_, bundle) {
    for (const { fileName } of Object.values(bundle).filter((output) => output.type === "chunk" && output.isEntry)) {
      if (!fileName.endsWith(".mjs")) continue;
      this.emitFile({
        type: "asset",
        fileName: fileName.replace(/mjs$/, "cjs"),
        source: `module.exports = require("./${fileName}");\n`,
      });
    }
  },
};
