import type { Formatter } from "./format.ts";
import { json } from "./json.ts";
import { terminal } from "./terminal.ts";

export const FORMATS: Record<string, () => Formatter | Promise<Formatter>> = {
  terminal: () => terminal,
  json: () => json,
  sarif: async () => (await import("./sarif.ts")).sarif,
  github: async () => (await import("./github.ts")).github,
  gitlab: async () => (await import("./gitlab.ts")).gitlab,
  markdown: async () => (await import("./markdown.ts")).markdown,
};
