import { type Place, valueOf } from "../documents/document.ts";
import type { JsonObject, JsonPath } from "../documents/json.ts";

export interface PlacedString {
  text: string;
  place: Place;
  /** Its key, or in a list the flag before it. */
  name: string;
}

export const flagName = (item: unknown): string =>
  typeof item === "string" && item.startsWith("-") && /^--?[\w-]+$/.test(item) ? item : "";

type Visitor = (text: string, name: string, path: JsonPath) => void;

function visit(value: unknown, name: string, path: (string | number)[], visitor: Visitor): void {
  if (typeof value === "string") return visitor(value, flagName(name) && flagName(value) ? "" : name, path);
  if (typeof value !== "object" || value === null) return;
  const isList = Array.isArray(value);
  for (const key of isList ? value.keys() : Object.keys(value)) {
    path.push(key);
    visit(
      (value as JsonObject)[key],
      typeof key === "string" ? key : flagName((value as unknown[])[key - 1]),
      path,
      visitor,
    );
    path.pop();
  }
}

/** Calls back for every string at or below a place. The path changes afterwards, so copy it to keep it. */
export function eachString(place: Place, visitor: Visitor): void {
  visit(valueOf(place), "", [...place.path], visitor);
}
