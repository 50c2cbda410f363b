import type { SchemaObject } from "ajv";

export type Shape = SchemaObject;

export const string: Shape = { type: "string" };
export const filledString: Shape = { type: "string", minLength: 1 };
export const boolean: Shape = { type: "boolean" };
export const number: Shape = { type: "number" };
export const listOf = (items: Shape): Shape => ({ type: "array", items });
export const mapOf = (values: Shape): Shape => ({ type: "object", additionalProperties: values });
export const oneOf = (...values: unknown[]): Shape => ({ enum: values });

export function object(properties: Record<string, Shape> = {}, ...required: string[]): Shape {
  return { type: "object", properties, required };
}

/** Gives one shape to each of the names in a space-separated list. */
export function each(shape: Shape, names: string): Record<string, Shape> {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, shape]),
  );
}

/** An object in which each shape holds for a space-separated list of keys. It compiles to one check a shape. */
export function grouped(groups: [Shape, string][], properties: Record<string, Shape> = {}): Shape {
  const patterns = groups.map(([shape, names]) => [`^(${names.trim().split(/\s+/).join("|")})$`, shape] as const);
  return { type: "object", properties, patternProperties: Object.fromEntries(patterns) };
}
