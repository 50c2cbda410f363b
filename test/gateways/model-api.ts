export interface Tool {
  name?: string;
  description?: string;
  defer_loading?: boolean;
  /** Holds the definition in an OpenAI-style request. */
  function?: Tool;
}

export interface Block {
  type: string;
  tool_name?: string;
  content?: string | Block[];
}

export interface ModelRequest {
  /** The anthropic-beta header. */
  beta: string;
  model: string;
  stream?: boolean;
  tools: Tool[];
  messages: { role: string; content?: string | Block[] | null }[];
}

export const MODEL = "claude-sonnet-4-5";
export const BETA = "advanced-tool-use-2025-11-20";
export const EXTRA_INPUT = "tools.1.custom.defer_loading: Extra inputs are not permitted";

/** The system prompt that the API adds for tools. */
const TOOL_PROMPT_TOKENS = 500;

export function toolResults({ messages }: ModelRequest): Block[] {
  return messages.flatMap(({ content }) => blocksOf(content)).filter((block) => block.type === "tool_result");
}

export function blocksOf(content: string | Block[] | null | undefined): Block[] {
  return Array.isArray(content) ? content : [];
}

export function referencedNames(request: ModelRequest): (string | undefined)[] {
  const blocks = toolResults(request).flatMap((result) => blocksOf(result.content));
  return blocks.filter((block) => block.type === "tool_reference").map((block) => block.tool_name);
}

export function defersTools({ tools }: ModelRequest): boolean {
  return tools.some((tool) => tool.defer_loading);
}

/** Why the Messages API, by its documentation, would answer 400. */
export function objectionTo(request: ModelRequest): string | undefined {
  const { beta, tools } = request;
  if (defersTools(request) && !beta.includes(BETA)) return EXTRA_INPUT;
  if (defersTools(request) && tools.every((tool) => tool.defer_loading)) {
    return "At least one tool must have defer_loading=false";
  }
  const missing = referencedNames(request).find((name) => !tools.some((tool) => tool.name === name));
  return missing && `Tool reference '${missing}' not found in available tools`;
}

/** A deferred tool reaches the model only once the history refers to it. */
export function visibleTools(request: ModelRequest): Tool[] {
  const referenced = referencedNames(request);
  return request.tools.filter((tool) => !tool.defer_loading || referenced.includes(tool.name));
}

export function countTokens({ messages }: ModelRequest, tools: Tool[]): number {
  return TOOL_PROMPT_TOKENS + Math.ceil(JSON.stringify([messages, tools]).length / 4);
}
