import type { Ignore } from "../config/config.ts";
import { matchesFile } from "../config/patterns.ts";
import { toolPrefix, sanitise } from "../loadout/deny-rules.ts";
import type { Report } from "../rules/rule.ts";
import { matchesWildcard } from "../text/wildcard.ts";
import type { Workspace } from "../workspace/workspace.ts";

export type About = Pick<Report, "place" | "server" | "tool">;

function covers(ignore: Ignore, rule: string, { place, server, tool }: About, base: string): boolean {
  const fits = (pattern: string | undefined, ...names: (string | undefined)[]): boolean =>
    pattern === undefined || names.some((name) => name !== undefined && matchesWildcard(pattern, name));
  const fullName = server === undefined || tool === undefined ? undefined : toolPrefix(server) + sanitise(tool);
  return (
    (ignore.rule === undefined || ignore.rule === rule) &&
    fits(ignore.server, server) &&
    fits(ignore.tool, tool, fullName) &&
    (ignore.file === undefined || matchesFile(ignore, ignore.file, base, place.document.file))
  );
}

/** Applies the configuration's ignores, and notes which of them did something. */
export class Ignores {
  readonly used: Set<Ignore> = new Set();

  hides({ config, patternBase }: Workspace, rule: string, about: About): boolean {
    const matching = config.ignores.filter((ignore) => covers(ignore, rule, about, patternBase));
    for (const ignore of matching) this.used.add(ignore);
    return matching.length > 0;
  }
}
