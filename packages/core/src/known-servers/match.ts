import type { Tokenizer } from "../tokens/model.ts";
import { identify, type Launch } from "./identity.ts";
import type { TokenPair } from "./row.ts";
import { knownServerRows } from "./table.generated.ts";

/** Figures for one version of a popular server, with its text uncut. Other versions and options will differ. */
export interface KnownServer {
  /** The package, image or URL. */
  id: string;
  /** A version, or the date of capture where the server names none that can be trusted. */
  version: string;
  toolCount: number;
  definitionTokens: Record<Tokenizer, number>;
  nameTokens: Record<Tokenizer, number>;
  instructionTokens: Record<Tokenizer, number>;
  longestDescription: number;
  instructionsLength: number;
}

export function findKnownServer(launch: Launch): KnownServer | undefined {
  const identity = identify(launch);
  const row = identity && knownServerRows().find(([kind, id]) => kind === identity.kind && id === identity.id);
  if (row === undefined) return undefined;

  const [, id, version, toolCount, definitions, names, instructions, longestDescription, instructionsLength] = row;
  return {
    id,
    version,
    toolCount,
    definitionTokens: byTokenizer(definitions),
    nameTokens: byTokenizer(names),
    instructionTokens: byTokenizer(instructions),
    longestDescription,
    instructionsLength,
  };
}

function byTokenizer([current, upTo46]: TokenPair): Record<Tokenizer, number> {
  return { current, upTo46 };
}
