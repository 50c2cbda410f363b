import type { Rolldown } from "tsdown";

/** For a build that is run only for its declarations. */
export const typesOnly: Rolldown.Plugin = {
  name: "types-only",
  generateBundle(_, bundle) {
    for (const fileName of Object.keys(bundle)) if (fileName.endsWith(".cjs")) Reflect.deleteProperty(bundle, fileName);
  },
};

/** Each export is assigned by name, because tools find a CommonJS module's exports without running it. */
const twinOf = ({ fileName, exports }: Rolldown.OutputChunk): string =>
  [
    `const entry = require("./${fileName}");`,
    'Object.defineProperty(exports, "__esModule", { value: true });',
    ...exports.map((name) => `exports.${name} = entry.${name};`),
    "",
  ].join("\n");

/** Gives each ES module entry a `.cjs` twin that requires it. A second copy of the code would add a fifth to the install. */
export const requireEntries: Rolldown.Plugin = {
  name: "require-entries",
  generateBundle(_, bundle) {
    for (const output of Object.values(bundle)) {
      if (output.type !== "chunk" || !output.isEntry || !output.fileName.endsWith(".mjs")) continue;
      this.emitFile({ type: "asset", fileName: output.fileName.replace(/mjs$/, "cjs"), source: twinOf(output) });
    }
  },
};
