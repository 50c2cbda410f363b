import { type Place, valueOf } from "../documents/document.ts";
import type { Release } from "../releases/release.ts";
import type { Connection, Model, Variable } from "./loadout.ts";
import type { Settings } from "./settings.ts";

const FAMILIES = ["opus", "sonnet", "haiku"] as const;
type Family = (typeof FAMILIES)[number];

const LONG_SUFFIX = /\[1m\]$/i;
const STANDARD_WINDOW = 200_000;
const LONG_WINDOW = 1_000_000;

/** 4.5 for `claude-sonnet-4-5@20250929`, 3.5 for `claude-3-5-haiku-20241022`, nothing for other makers' models. */
function versionOf(id: string): number | undefined {
  const match = /claude-(?:[a-z]+-)?(\d{1,2})(?!\d)(?:[-.](\d)(?!\d))?/i.exec(id);
  return match ? Number(`${match[1] ?? ""}.${match[2] ?? "0"}`) : undefined;
}

function choiceOf(settings: Settings, assumed: Place | undefined): Variable | undefined {
  const setting = settings.strongest("model") ?? (assumed && { scope: "launcher" as const, place: assumed });
  const value = setting && (valueOf(setting.place) as string);
  return settings.filled("ANTHROPIC_MODEL") ?? (setting && value ? { name: "model", value, ...setting } : undefined);
}

interface Context {
  settings: Settings;
  connection: Connection;
  release: Release;
}

function aliasTarget(family: Family, { settings, release }: Context): string {
  return settings.filled(`ANTHROPIC_DEFAULT_${family.toUpperCase()}_MODEL`)?.value ?? release.value(family);
}

function defaultId(context: Context): string {
  const { settings, connection, release } = context;
  if (!release.has("opusIsDefault")) return aliasTarget("sonnet", context);
  const isPlain =
    settings.switchedOn("CLAUDE_CODE_DISABLE_1M_CONTEXT") ??
    release.has(connection.gateway ? "plainDefaultModelBehindGateway" : "plainDefaultModel");
  return aliasTarget("opus", context) + (isPlain ? "" : "[1m]");
}

function idOf(choice: string | undefined, context: Context): string {
  const name = choice?.trim().toLowerCase().replace(LONG_SUFFIX, "");
  if (choice === undefined || name === "default") return defaultId(context);
  const isRetiredOpus =
    context.connection.provider === "anthropic" && /^claude-opus-4-(0|1|1-20250805|20250514)$/.test(name ?? "");
  const family = name === "opusplan" ? "sonnet" : isRetiredOpus ? "opus" : FAMILIES.find((alias) => alias === name);
  if (!family) return choice.trim();
  return (
    aliasTarget(family, context) + (LONG_SUFFIX.test(choice) && !context.release.has("plainAliases") ? "[1m]" : "")
  );
}

function canSearch(id: string, { connection, release }: Context): boolean {
  const version = versionOf(id);
  if (/haiku/i.test(id) && (version === undefined || version >= 4) && !release.has("haikuSearches")) return false;
  if (version === undefined) return true;
  if (connection.provider === "vertex" && version < 4.5 && release.has("vertexSearches")) return false;
  return version >= 4 || (!/haiku/i.test(id) && !release.has("sonnet3CannotSearch"));
}

function contextWindowOf(id: string, { settings, release }: Context): number {
  if (settings.switchedOn("CLAUDE_CODE_DISABLE_1M_CONTEXT")) return STANDARD_WINDOW;
  if (LONG_SUFFIX.test(id)) return LONG_WINDOW;
  const version = versionOf(id);
  if (version !== undefined && version < 4.7) return STANDARD_WINDOW;
  const isKnown = FAMILIES.some(
    (family) => id.includes(family) && release.history(family).some((known) => id.includes(known)),
  );
  return isKnown || release.has("unknownModelsHave1M") ? LONG_WINDOW : STANDARD_WINDOW;
}

export function resolveModel(
  settings: Settings,
  connection: Connection,
  assumed: Place | undefined,
  newest: Release,
): Model {
  const chosenBy = choiceOf(settings, assumed);
  // A new model behind an alias changes nothing that matters here, so it does not split a range of releases.
  return newest.settle(
    (release): Model => {
      const context = { settings, connection, release };
      const id = idOf(chosenBy?.value, context);
      return {
        id,
        chosenBy,
        isClaude: /claude|opus|sonnet|haiku|fable|^arn:/i.test(id),
        canSearch: canSearch(id, context),
        contextWindow: contextWindowOf(id, context),
        tokenizer: (versionOf(id) ?? Infinity) >= 4.7 ? "current" : "upTo46",
      };
    },
    (model) => `${model.canSearch} ${model.contextWindow} ${model.tokenizer}`,
  );
}
