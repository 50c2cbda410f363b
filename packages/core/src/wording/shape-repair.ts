import { valueOf } from "../documents/document.ts";
import type { Edit } from "../documents/edits.ts";
import type { Report } from "../rules/rule.ts";
import type { ShapeFault } from "../schemas/shape-faults.ts";
import { isRespelling, nearest } from "../text/nearest.ts";

export type Repair = Pick<Report, "remedy" | "fix" | "suggestions">;

export const certain = (remedy: string, fix: Edit): Repair => ({ remedy: `${remedy}.`, fix });
export const likely = (title: string, edit: Edit): Repair => ({ remedy: `${title}.`, suggestions: [{ title, edit }] });
const write = (value: unknown): [string, Edit] => [`Write ${JSON.stringify(value)}`, { kind: "set", value }];

function typeRepair(value: unknown, types: readonly string[]): Repair {
  if (value === null) return likely("Remove it", { kind: "remove" });
  if (types.includes("string") && (typeof value === "number" || typeof value === "boolean"))
    return certain("Put it in quotes", { kind: "quote" });
  if (typeof value !== "string") return {};
  if (types.includes("boolean") && /^(true|false)$/i.test(value))
    return certain(...write(value.toLowerCase() === "true"));
  if (types.includes("integer") && /^[1-9]\d{0,14}$/.test(value)) return certain(...write(Number(value)));
  if (!types.includes("array")) return {};
  // Text with spaces or commas may stand for several items.
  return (/^[^\s,]+$/.test(value) ? certain : likely)("Put it in brackets", { kind: "wrap" });
}

/** What to write in place of a value of the wrong shape. */
export function repairOf({ place, types, allowed, pattern }: ShapeFault): Repair {
  const value = valueOf(place);
  if (types) return typeRepair(value, types);
  if (typeof value !== "string") return {};
  const meant =
    allowed &&
    nearest(
      value,
      allowed.filter((item) => typeof item === "string"),
    );
  if (meant) return (isRespelling(value, meant) ? certain : likely)(...write(meant));
  const relative = value.replace(/^\$\{CLAUDE_PLUGIN_ROOT\}\//, "");
  const lacksDot = pattern?.startsWith("^\\./") && !/^(\.{0,2}[\\/]|\.$|~|\$|\w+:)/.test(relative);
  return lacksDot ? certain(...write(`./${relative}`)) : {};
}
