import { isObject, itemsOf, type JsonObject, valueAt } from "../documents/json.ts";
import { jsonSchema } from "../schemas/validators.generated.js";
import { quote } from "../text/words.ts";

export type ToolFaultKind =
  /** The MCP client cannot read the tool at all. */
  | "malformed"
  /** A field that is null, which newer releases remove while keeping the tool. */
  | "bad-field"
  /** Valid JSON Schema that older MCP clients refuse. */
  | "loose-schema"
  | "root-union"
  | "bad-schema"
  | "long-name"
  | "same-name";

export interface ToolFault {
  kind: ToolFaultKind;
  /** A clause about the tool, as in "its inputSchema has no type". */
  problem: string;
  /** What the server's author can do. */
  remedy: string;
}

export const UNION_KEYWORDS = ["anyOf", "oneOf", "allOf"] as const;
const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"];
const PROPERTY_KEY = /^[a-zA-Z0-9_.-]{1,64}$/;

const isAbsentOr = (value: unknown, fits: (value: unknown) => boolean): boolean => value === undefined || fits(value);
const isString = (value: unknown): boolean => typeof value === "string";
const isBoolean = (value: unknown): boolean => typeof value === "boolean";
const isStringList = (value: unknown): boolean => Array.isArray(value) && value.every(isString);

type Field = [name: string, value: unknown, fits: (value: unknown) => boolean, wanted: string];

function* shapeFaults(tool: JsonObject, schema: JsonObject): Generator<ToolFault> {
  const fields: Field[] = [
    ["description", tool.description, isString, "a string"],
    ["title", tool.title, isString, "a string"],
    ["annotations", tool.annotations, isObject, "an object"],
    ...HINTS.map((hint): Field => [
      `annotations.${hint}`,
      valueAt(tool.annotations, [hint]),
      isBoolean,
      "true or false",
    ]),
    ["icons", tool.icons, Array.isArray, "a list"],
    ["_meta", tool._meta, isObject, "an object"],
    ["outputSchema", tool.outputSchema, isObject, "an object"],
    ["inputSchema.required", schema.required, isStringList, "a list of strings"],
    ["inputSchema.properties", schema.properties, isObject, "an object"],
  ];
  for (const [name, value, fits, wanted] of fields) {
    if (!isAbsentOr(value, fits))
      yield {
        kind: value === null ? "bad-field" : "malformed",
        problem: `its ${name} is not ${wanted}`,
        remedy: `make ${name} ${wanted} or leave it out`,
      };
  }
  if (isObject(tool.outputSchema) && tool.outputSchema.type !== "object") {
    yield { kind: "loose-schema", problem: 'its outputSchema lacks "type": "object"', remedy: "add that type" };
  }
  const bare = isObject(schema.properties)
    ? Object.entries(schema.properties).find(([, value]) => !isObject(value))
    : undefined;
  if (bare)
    yield {
      kind: "loose-schema",
      problem: `the schema of its parameter ${quote(bare[0])} is not an object`,
      remedy: "write {} for a value of any type",
    };
}

/** Claude Code removes null fields and flattens root unions before it checks a schema, so an empty union passes. */
function asChecked(schema: JsonObject): JsonObject {
  const isNull = (key: string): boolean => schema[key] === null;
  const isEmpty = (key: string): boolean => key in schema && itemsOf(schema[key]).length === 0;
  const removed = [...["required", "properties"].filter(isNull), ...UNION_KEYWORDS.filter(isEmpty)];
  return removed.length === 0
    ? schema
    : Object.fromEntries(Object.entries(schema).filter(([key]) => !removed.includes(key)));
}

function* schemaFaults(schema: JsonObject): Generator<ToolFault> {
  const union = UNION_KEYWORDS.find((keyword) => keyword in schema);
  if (union)
    yield {
      kind: "root-union",
      problem: `its inputSchema has ${union} at the root`,
      remedy: `move the ${union} into a property`,
    };

  const key = isObject(schema.properties)
    ? Object.keys(schema.properties).find((name) => !PROPERTY_KEY.test(name))
    : undefined;
  if (key !== undefined) {
    yield {
      kind: "bad-schema",
      problem: `its parameter name ${quote(key)} is not allowed`,
      remedy: "use at most 64 letters, digits, _, . and -",
    };
  }
  // Claude Code checks only the default dialect.
  const isChecked =
    schema.$schema === undefined || (typeof schema.$schema === "string" && schema.$schema.includes("/draft/2020-12/"));
  if (isChecked && !jsonSchema(asChecked(schema))) {
    const where = jsonSchema.errors?.[0]?.instancePath ?? "";
    yield {
      kind: "bad-schema",
      problem: `its inputSchema is not valid JSON Schema 2020-12 at ${quote(where)}`,
      remedy: "correct that keyword",
    };
  }
}

/** All that is wrong with a tool as its server sent it, whatever the release makes of it. */
export function toolFaults(tool: unknown): ToolFault[] {
  if (!isObject(tool) || typeof tool.name !== "string")
    return [{ kind: "malformed", problem: "it has no name", remedy: "give it one" }];
  const schema = tool.inputSchema;
  if (!isObject(schema) || schema.type !== "object") {
    const problem = isObject(schema) ? 'its inputSchema lacks "type": "object"' : "it has no inputSchema";
    return [{ kind: "malformed", problem, remedy: 'give it an inputSchema with "type": "object" at the root' }];
  }
  return [...shapeFaults(tool, schema), ...schemaFaults(schema)];
}
