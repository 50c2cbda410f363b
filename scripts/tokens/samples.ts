import { join } from "node:path";
import { nameListText, toolText, type Tokenizer } from "../../packages/core/src/tokens/model.ts";
import { definitions, readCatalogs, readJsonLines, type Catalog } from "./data.ts";

/** Text whose token count is known. */
export interface Sample {
  /** The server, repository or language. Samples of one source are left out of the fit together. */
  source: string;
  kind: "measured" | "tool" | "names" | "instructions" | "language";
  /** One text for each tool, or a single plain text. */
  texts: string[];
  tokens: Partial<Record<Tokenizer, number>>;
}

type Reconstructed = Record<Tokenizer, number> &
  ({ language: string; text: string } | { catalog: string; tool?: string; part?: "names" | "instructions" });

interface Measured {
  source: string;
  tokenizer: Tokenizer;
  tokens: number;
  prefixTokens: number;
  tools: { name: string; description?: string; input_schema: unknown }[];
}

export function readSamples(folder: string): Sample[] {
  const catalogs = readCatalogs(folder);
  const reconstructed = readJsonLines<Reconstructed>(join(folder, "tokens/reconstructed.jsonl"));
  const measured = readJsonLines<Measured>(join(folder, "tokens/measured.jsonl"));
  return [...reconstructed.map((line) => reconstructedSample(line, catalogs)), ...measured.map(measuredSample)];
}

function reconstructedSample(line: Reconstructed, catalogs: Map<string, Catalog>): Sample {
  const tokens = { current: line.current, upTo46: line.upTo46 };
  if ("language" in line) return { source: line.language, kind: "language", texts: [line.text], tokens };

  const source = line.catalog;
  const { tools, instructions = "" } = catalogs.get(source)!;
  if (line.part === "instructions") return { source, kind: "instructions", texts: [instructions], tokens };
  if (line.part === "names") {
    const names = definitions(source, tools).map(({ name }) => name);
    return { source, kind: "names", texts: [nameListText(names)], tokens };
  }
  const named = tools.filter(({ name }) => name === line.tool);
  return { source, kind: "tool", texts: definitions(source, named).map(toolText), tokens };
}

function measuredSample({ source, tokenizer, tokens, prefixTokens, tools }: Measured): Sample {
  const server = /:results\/([^/]+)\//.exec(source)?.[1];
  const listed = tools.map((tool) => ({ ...tool, inputSchema: tool.input_schema }));
  return {
    source: server ?? source.split(":")[0]!,
    kind: "measured",
    texts: definitions("s", listed).map(toolText),
    tokens: { [tokenizer]: tokens + prefixTokens },
  };
}
