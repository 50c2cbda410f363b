import { nameListText, toolText, type Tokenizer, type ToolDefinition } from "./model.ts";
import { createScale, UNITS_PER_TOKEN, type Scale } from "./weigh.ts";
import { fittedWeights } from "./weights.generated.ts";

export type { Tokenizer, ToolDefinition };

const estimators: Partial<Record<Tokenizer, { weigh: Scale; perTool: number }>> = {};

function estimatorFor(tokenizer: Tokenizer): { weigh: Scale; perTool: number } {
  if (!estimators[tokenizer]) {
    const { table, perTool } = fittedWeights()[tokenizer];
    estimators[tokenizer] = { weigh: createScale(table), perTool };
  }
  return estimators[tokenizer];
}

/** Estimates plain text, such as a server's instructions. */
export function textTokens(text: string, tokenizer: Tokenizer): number {
  if (text === "") return 0;
  return Math.max(1, Math.round(estimatorFor(tokenizer).weigh(text) / UNITS_PER_TOKEN));
}

/** Estimates the list of deferred tools, given their full `mcp__server__tool` names. */
export function nameListTokens(names: readonly string[], tokenizer: Tokenizer): number {
  return textTokens(nameListText(names), tokenizer);
}

/** Estimates what a tool's definition costs once it is loaded. */
export function toolTokens(tool: ToolDefinition, tokenizer: Tokenizer): number {
  const { weigh, perTool } = estimatorFor(tokenizer);
  return Math.round((weigh(toolText(tool)) + perTool) / UNITS_PER_TOKEN);
}
