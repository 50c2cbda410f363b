/** Models from Opus 4.7 on use the `current` tokenizer. */
export type Tokenizer = "current" | "upTo46";

export interface ToolDefinition {
  /** The full name, such as `mcp__server__tool`. */
  name: string;
  description: string;
  inputSchema: unknown;
}

/** What the fit finds for one tokenizer, in `UNITS_PER_TOKEN`. */
export interface Weights {
  /** The `<function>` tags and the keys around a tool's three values. */
  perTool: number;
  /** The table that `createScale` takes. */
  table: readonly number[];
}

/** Native JSON stands in for the line that is sent: the weights make up for its separators and key order. */
export function toolText({ name, description, inputSchema }: ToolDefinition): string {
  return JSON.stringify([description, name, inputSchema]);
}

export function nameListText(names: readonly string[]): string {
  return names.join("\n");
}
