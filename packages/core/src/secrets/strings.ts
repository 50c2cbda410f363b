import { below, type Place, valueOf } from "../documents/document.ts";
import { entriesOf } from "../documents/json.ts";

export interface PlacedString {
  text: string;
  place: Place;
  /** Its key, or in a list the flag before it. */
  name: string;
}

const flagName = (item: unknown): string => (typeof item === "string" && /^--?[\w-]+$/.test(item) ? item : "");

/** Every string at or below a place. */
export function stringsAt(place: Place, value: unknown = valueOf(place), name = ""): PlacedString[] {
  if (typeof value === "string") return [{ text: value, place, name: flagName(name) && flagName(value) ? "" : name }];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => stringsAt(below(place, index), item, flagName(value[index - 1])));
  }
  return entriesOf(value).flatMap(([key, item]) => stringsAt(below(place, key), item, key));
}
