import type { Formatter } from "./format.ts";
import { json } from "./json.ts";
import { terminal } from "./terminal.ts";

export const FORMATS: Record<string, () => Formatter | Promise<Formatter>> = {
  terminal: () => terminal,
  json: () => json,
};
