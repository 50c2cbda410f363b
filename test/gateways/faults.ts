import {
  BETA,
  blocksOf,
  countTokens,
  defersTools,
  EXTRA_INPUT,
  type ModelRequest,
  referencedNames,
  toolResults,
} from "./model-api.ts";
import { messageStream, refusal, type Reply } from "./replies.ts";

export interface Behaviour {
  /** Changes a request on its way to the model, or answers it in the model's place. */
  intercept?: (request: ModelRequest) => Reply | undefined;
  /** Answers a request that the model accepted at a cost of `tokens`. */
  report?: (tokens: number, request: ModelRequest) => Reply;
}

export type Fault =
  | "rejects-beta-header"
  | "rejects-defer-loading"
  | "rejects-tool-reference"
  | "drops-deferral"
  | "drops-tool-reference"
  | "drops-deferred-tools"
  | "strips-beta-header"
  | "no-usage"
  | "estimates-usage";

export const FAULTS: Record<Fault, Behaviour> = {
  "rejects-beta-header": refusing(
    ({ beta }) => beta.includes(BETA),
    `Unexpected value(s) \`${BETA}\` for the \`anthropic-beta\` header`,
  ),
  "rejects-defer-loading": refusing(defersTools, EXTRA_INPUT),
  "rejects-tool-reference": refusing(
    (request) => referencedNames(request).length > 0,
    "Input tag 'tool_reference' does not match any of the expected tags",
  ),
  "drops-deferral": rewriting(({ tools }) => {
    for (const tool of tools) delete tool.defer_loading;
  }),
  "drops-tool-reference": rewriting(dropReferences),
  "drops-deferred-tools": rewriting((request) => {
    request.tools = request.tools.filter((tool) => !tool.defer_loading);
  }),
  "strips-beta-header": rewriting((request) => {
    request.beta = "";
  }),
  "no-usage": { report: () => messageStream(undefined) },
  "estimates-usage": { report: (_, request) => messageStream({ input_tokens: countTokens(request, request.tools) }) },
};

function refusing(applies: (request: ModelRequest) => boolean, message: string): Behaviour {
  return { intercept: (request) => (applies(request) ? refusal(message) : undefined) };
}

function rewriting(rewrite: (request: ModelRequest) => void): Behaviour {
  return {
    intercept(request): undefined {
      rewrite(request);
    },
  };
}

function dropReferences(request: ModelRequest): void {
  for (const result of toolResults(request)) {
    result.content = blocksOf(result.content).filter((block) => block.type !== "tool_reference");
  }
}
