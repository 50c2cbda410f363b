import { parseUrl } from "../text/url.ts";
import type { Entry } from "./entry.ts";
import { withoutReferences } from "./expansion.ts";
import type { DropReason } from "./loadout.ts";

/** No shell splits a command. A path may hold spaces, so this looks for what only an argument looks like. */
const holdsArguments = (command: string): boolean =>
  /^[^\s/\\]+\s+\S|\s(--?[a-z]|\.{0,2}\/)/i.test(withoutReferences(command, "/"));

/** Why an expanded entry cannot start on any machine. */
export function startFailure(entry: Entry, isLaunchUnknown: boolean): DropReason | undefined {
  if (entry.type === "stdio") {
    if (holdsArguments(entry.command)) return "command-with-arguments";
    return entry.command === entry.command.trim() ? undefined : "padded-command";
  }
  if (isLaunchUnknown) return undefined;
  if (entry.url.trim() === "") return "empty-url";
  return /^(https?|wss?):$/.test(parseUrl(entry.url)?.protocol ?? "") ? undefined : "bad-url";
}
