import { groupBy, perObject } from "../collections.ts";
import { issuedTokensIn, secretsIn } from "./recognise.ts";

const MASK = "********";

// These read source text without parsing it, since broken JSON and YAML must be masked too.
const KEYED_VALUE =
  /(?<![\w.-])([\w.-]{1,100})(["']?\s*:\s*)("[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}|'[^'\n]*|[^\s"'{[][^\n,"{}]*)/g;
const FLAGGED_VALUE =
  /(?<![\w-])(--?[\w-]{1,100})(["']?\s*(?:,|\n\s*-)\s*)(?!["']?-)("[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}|[^\n,\]]*)/g;
const STRING_OR_GAP = /[^"\n]+(?:(?<=\\)"[^"\n]*)*/g;

/** A value with all that may be a secret starred out. `name` is the key or flag that it is given to. */
export function starOut(text: string, name?: string): string {
  let masked = text;
  for (const value of new Set(secretsIn(text, name).map((secret) => secret.value)))
    masked = masked.replaceAll(value, "*".repeat(value.length));
  return masked;
}

function starNamed(_: string, name: string, separator: string, value: string): string {
  const opening = /^["']?/.exec(value)?.[0] ?? "";
  return name + separator + opening + starOut(value.slice(opening.length), name);
}

/** Source text with all that may be a secret starred out, and every other character in its place. */
export function maskSource(source: string): string {
  return source
    .replace(KEYED_VALUE, starNamed)
    .replace(FLAGGED_VALUE, starNamed)
    .replace(STRING_OR_GAP, (text) => starOut(text));
}

const TAIL = 4;
const FEW = 50;

const byTail = perObject((secrets: readonly string[]) => groupBy(secrets, (secret) => secret.slice(-TAIL)));

/** Trying each of thousands of secrets on each of thousands of messages would take minutes. */
function candidatesIn(text: string, secrets: readonly string[]): readonly string[] {
  if (secrets.length <= FEW || secrets.at(-1)?.slice(-TAIL).length !== TAIL) return secrets;
  const tails = new Set(Array.from({ length: text.length }, (_, index) => text.slice(index, index + TAIL)));
  return [...tails].flatMap((tail) => byTail(secrets).get(tail) ?? []).sort((a, b) => b.length - a.length);
}

/** Takes the secrets longest first. */
export const replaceSecrets = (text: string, secrets: readonly string[]): string =>
  candidatesIn(text, secrets).reduce((masked, secret) => masked.replaceAll(secret, MASK), text);

/** Hides the given values, and tokens of a known shape, in a message. */
export function maskMessage(message: string, secrets: readonly string[]): string {
  const masked = replaceSecrets(message, secrets);
  return replaceSecrets(masked, issuedTokensIn(masked));
}
