import type { Family } from "../releases/facts.ts";
import type { Variable } from "./loadout.ts";
import {
  FAMILIES,
  hasOwnLongWindow,
  isWindowCapped,
  LONG_SUFFIX,
  type ModelContext,
  versionOf,
} from "./model-traits.ts";

const RETIRED_OPUS = /^claude-opus-4-(0|1|1-20250805|20250514)$/;

const withSuffix = (id: string): string => `${id.replace(LONG_SUFFIX, "")}[1m]`;

function aliasTarget(family: Family | "fable", { settings, connection: { provider }, release }: ModelContext): string {
  const remapped = settings.filled(`ANTHROPIC_DEFAULT_${family.toUpperCase()}_MODEL`);
  return (
    remapped?.value ?? release.value(provider === "anthropic" || family === "fable" ? family : `${provider} ${family}`)
  );
}

function defaultId(context: ModelContext): string {
  const { connection, release } = context;
  if (connection.provider !== "anthropic") {
    return aliasTarget(
      connection.provider !== "foundry" && release.has("cloudOpusIsDefault") ? "opus" : "sonnet",
      context,
    );
  }
  if (!release.has("opusIsDefault")) return aliasTarget("sonnet", context);
  const id = aliasTarget("opus", context);
  const gainsNothing = hasOwnLongWindow(id, context) || (versionOf(id) ?? Infinity) < 4.6;
  return isWindowCapped(context) || (gainsNothing && release.has("plainDefaultModel")) ? id : withSuffix(id);
}

function familyOf(name: string, { connection, release }: ModelContext): Family | "fable" | undefined {
  if (name === "opusplan") return "sonnet";
  if (name === "best") return release.has("bestIsFable") && !release.has("bestIsOpus") ? "fable" : "opus";
  if (connection.provider === "anthropic" && RETIRED_OPUS.test(name)) return "opus";
  return FAMILIES.find((family) => family === name);
}

/** The name that Claude Code gives to the chosen model, or to the default one. */
export function modelId(choice: Variable | undefined, context: ModelContext): string {
  const written = choice?.value.trim();
  if (written === undefined) return defaultId(context);
  const family = familyOf(written.toLowerCase().replace(LONG_SUFFIX, ""), context);
  if (!family) return written;
  const id = aliasTarget(family, context);
  return !LONG_SUFFIX.test(written) || (hasOwnLongWindow(id, context) && context.release.has("plainAliases"))
    ? id
    : withSuffix(id);
}
