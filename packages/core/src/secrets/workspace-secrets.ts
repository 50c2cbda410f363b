import { perObject } from "../collections.ts";
import { below, type Place, placeIn, virtualDocument } from "../documents/document.ts";
import { printable } from "../text/words.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { maskMessage } from "./mask.ts";
import { looksRandom, type Secret, secretsIn } from "./recognise.ts";
import { eachString } from "./strings.ts";

/** A variable or a blank to fill in, which findings need to quote. */
const STAND_IN = /^(\$[A-Z_][A-Z0-9_]*|%\w+%|<[^>]*>|\{.*\}|your[-_][a-z_-]*|YOUR_[A-Z_]*)$/;
/** Hiding a word such as "postgres", or a path, wherever it appears would garble text that holds no secret. */
const EVERYDAY = /^(.{0,5}|[a-z]{1,12}|[~.]?\/[^+=]*)$/is;

function mustHide({ value, evidence }: Secret): boolean {
  if (evidence === "opaque" || STAND_IN.test(value)) return false;
  return evidence === "issued" || looksRandom(value) || (evidence === "named" && !EVERYDAY.test(value));
}

function placesThatHoldSecrets({ settings, serverSources, environments, documents }: Workspace): Place[] {
  // Of ~/.claude.json only the parts in use count, since it can run to tens of megabytes.
  const state = settings.find(({ scope }) => scope === "state")?.place.document;
  return [
    ...documents.filter((document) => document !== state).map((document) => placeIn(document)),
    ...serverSources.map(({ place }) => place).filter(({ document }) => document === state),
    ...settings.map(({ place }) => below(place, "env")),
    ...environments.map(({ place }) => place),
  ];
}

function secretsAt(places: readonly Place[]): string[] {
  const secrets = new Set<string>();
  for (const place of places) {
    eachString(place, (text, name) => {
      for (const secret of secretsIn(text, name)) if (mustHide(secret)) secrets.add(secret.value);
    });
  }
  return [...secrets].sort((a, b) => b.length - a.length);
}

/** Every value in a workspace that must not be shown, longest first. */
export const secretsOf: (workspace: Workspace) => string[] = perObject((workspace) =>
  secretsAt(placesThatHoldSecrets(workspace)),
);

export const secretsAmong = (value: unknown): string[] => secretsAt([placeIn(virtualDocument("value", value))]);

/** Makes text that may quote the user's files fit to show: no secrets and no control characters. */
export const safeText = (workspace: Workspace, text: string): string =>
  printable(maskMessage(text, secretsOf(workspace)));

/** A name shorter than any token is shown as it is, which spares a clean project the search for its secrets. */
export const safeName = (workspace: Workspace, name: string): string =>
  /^[\w.:-]{1,19}$/.test(name) ? name : safeText(workspace, name);

/** An error may quote a key or an argument before there is any workspace to search for secrets. */
export const safeError = ({ message }: Error): string => printable(maskMessage(message, secretsAmong(message)));
