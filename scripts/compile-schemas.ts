// Compiles the shapes ahead of time, since compiling them at run time would triple the command's start-up.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { config } from "../packages/core/src/schemas/config.ts";
import { pluginManifest, subagent } from "../packages/core/src/schemas/plugin.ts";
import { remoteServer, stdioServer } from "../packages/core/src/schemas/server.ts";
import { settings } from "../packages/core/src/schemas/settings.ts";
import type { Shape } from "../packages/core/src/schemas/shapes.ts";
import { baselineFile, lockFile } from "../packages/core/src/schemas/stored.ts";

const options = { strict: false, messages: false, validateFormats: false, code: { source: true, esm: true } };
const write = (path: string, text: string): void => {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
};

/** JSON Schema 2020-12 spreads over seven files joined by dynamic references. One flat schema validates faster. */
function flatMetaSchema(): Shape {
  const load = createRequire(import.meta.url);
  const parts = [
    "schema",
    "meta/core",
    "meta/applicator",
    "meta/unevaluated",
    "meta/validation",
    "meta/meta-data",
    "meta/format-annotation",
    "meta/content",
  ].map((name) => load(`ajv/dist/refs/json-schema-2020-12/${name}.json`) as { properties: object; $defs?: object });
  const merged = {
    type: ["object", "boolean"],
    properties: Object.assign({}, ...parts.map((part) => part.properties)) as object,
    $defs: Object.assign({}, ...parts.map((part) => part.$defs)) as object,
  };
  const text = JSON.stringify(merged)
    .replaceAll('"$dynamicRef":"#meta"', '"$ref":"#"')
    .replace(/"meta\/\w+#/g, '"#');
  return JSON.parse(text) as Shape;
}

/** Gives each larger property a function of its own, which V8 then compiles only for a file that sets it. */
function split(shape: Shape): Shape {
  const large = Object.entries(shape.properties as Record<string, Shape>).filter(
    ([, part]) => JSON.stringify(part).length > 120,
  );
  const references = large.map(([name]) => [name, { $ref: `#/$defs/${name}` }]);
  return {
    ...shape,
    $defs: Object.fromEntries(large),
    properties: { ...(shape.properties as object), ...(Object.fromEntries(references) as object) },
  };
}

const shapes = {
  stdioServer,
  remoteServer,
  settings: split(settings),
  pluginManifest,
  subagent,
  config,
  lockFile,
  baselineFile,
  jsonSchema: flatMetaSchema(),
};
const ajv = new Ajv({ ...options, allErrors: true, inlineRefs: false, schemas: shapes });
const code = standalone(ajv, Object.fromEntries(Object.keys(shapes).map((name) => [name, name])))
  // Even as a module, ajv's output calls `require` for these two helpers.
  .replaceAll('require("ajv/dist/runtime/equal").default', "isDeepStrictEqual")
  .replaceAll('require("ajv/dist/runtime/ucs2length").default', "(text) => text.length")
  // Much of the output is bookkeeping for errors, which start-up would have to parse.
  .replace(/schemaPath:"[^"]*",/g, "")
  .replace(/if\(vErrors === null\)\{vErrors = \[(\w+)\];\}else \{vErrors\.push\(\w+\);\}/g, "(vErrors??=[]).push($1);");

write("packages/core/src/schemas/validators.generated.js", `import { isDeepStrictEqual } from "node:util";\n${code}`);
write("config.schema.json", `${JSON.stringify(config, null, 2)}\n`);
