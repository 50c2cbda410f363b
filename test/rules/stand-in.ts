import type { Catalog } from "@loadlint/core";

/** A catalog told by its sizes. */
export interface Sizes {
  count: number;
  /** The length of each description. */
  chars: number;
  instructions?: number;
  pinned?: boolean;
  extra?: unknown[];
}

const SENTENCE = "Searches the manual and lists the pages that fit. ";

const prose = (length: number): string => SENTENCE.repeat(length / SENTENCE.length + 1).slice(0, length);

export function standIn({ count, chars, instructions = 120, pinned, extra = [] }: Sizes): Catalog {
  const tools = Array.from({ length: count }, (_, index) => ({
    name: `tool_${index}`,
    description: prose(chars),
    inputSchema: { type: "object", properties: { query: { type: "string" } } },
    ...(pinned && { _meta: { "anthropic/alwaysLoad": true } }),
  }));
  return { instructions: prose(instructions), tools: [...tools, ...extra] };
}
