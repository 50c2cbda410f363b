import { type Explanation, type ServerReport, type TextReport, type ToolReport, words } from "@loadlint/core";

// What the screen, the page and the Markdown all pick out of an explanation.

export const loadedServers = ({ servers }: Explanation): ServerReport[] =>
  servers
    .filter(({ status }) => status === "loaded")
    .sort((a, b) => (b.tokens.upfront ?? -1) - (a.tokens.upfront ?? -1));

export const isOffered = ({ load }: ToolReport): boolean => load !== "denied" && load !== "dropped";

export function heaviestTools(explanation: Explanation, most: number): ToolReport[] {
  const tools = explanation.servers.flatMap((server) => server.tools ?? []).filter(isOffered);
  return tools.sort((a, b) => b.tokens - a.tokens).slice(0, most);
}

export interface Cut extends TextReport {
  /** A tool's full name, or "NAME instructions". */
  what: string;
}

export function cutTexts({ servers }: Explanation): Cut[] {
  const texts = servers.flatMap(({ name, instructions, tools = [] }) => [
    ...(instructions ? [{ what: `${name} instructions`, ...instructions }] : []),
    ...tools
      .filter(({ description }) => description.kept < description.length)
      .map((tool) => ({ what: tool.name, ...tool.description })),
  ]);
  return texts.filter(({ kept, length }) => kept < length).sort((a, b) => b.length - b.kept - (a.length - a.kept));
}

/** "about 1,480 tokens", "at least 1,480 tokens" or "an unknown number of tokens". */
export function totalText({ tokens }: Explanation, load: "upfront" | "deferred"): string {
  const amount = tokens[load];
  return amount === null
    ? "an unknown number of tokens"
    : `${tokens.atLeast ? "at least" : "about"} ${words.roundedTokens(amount)} tokens`;
}

export function shareOfWindow(tokens: number, { model }: Explanation): string {
  const percent = (tokens / model.contextWindow) * 100;
  return percent > 0 && percent < 0.1 ? "under 0.1%" : `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
}
