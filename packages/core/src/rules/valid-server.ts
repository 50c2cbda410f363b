import { below, placeKey, valueOf } from "../documents/document.ts";
import type { DropReason, Server } from "../loadout/loadout.ts";
import { plural } from "../text/words.ts";
import { dropReason, hiddenTools, serverText } from "../wording/drops.ts";
import { diagnose } from "../wording/entry-repair.ts";
import type { Report, Rule, RuleContext } from "./rule.ts";

const REMEDIES: Partial<Record<DropReason, { field?: string; remedy: string }>> = {
  reserved: { remedy: "Give it another name." },
  "unsupported-source": { remedy: "Define it in a file of servers instead." },
  "bad-url": { field: "url", remedy: 'Start it with "https://".' },
  "command-with-arguments": {
    field: "command",
    remedy: 'Keep the program in "command" and move each argument to "args".',
  },
};

function* shapeReports(server: Server, { workspace, loadout }: RuleContext<unknown>): Generator<Report> {
  const siblings = loadout.servers.filter(
    ({ drop }) => drop?.reason === "sibling" && drop.cause === server.place,
  ).length;
  const cost =
    siblings > 0
      ? ` The ${plural(siblings, "other server")} in its file ${siblings === 1 ? "goes" : "go"} with it.`
      : hiddenTools(server, workspace);
  for (const fault of server.faults) {
    const { cause, ...rest } = diagnose(server.place, fault);
    yield {
      ...rest,
      server: server.name,
      subject: fault.missingKey,
      fault: placeKey(rest.place),
      variant: String(siblings > 0),
      problem: `Claude Code skips ${serverText(server)}: ${cause}.${cost}`,
    };
  }
}

/** In a plugin's file without `mcpServers`, a key such as `$schema` is skipped and nothing is lost. */
const isNote = ({ place }: Server): boolean => place.path.length === 1 && typeof valueOf(place) !== "object";

export const validServer: Rule = {
  name: "valid-server",
  summary: "Each server's entry is one that Claude Code accepts and can start.",
  level: "error",
  preset: "recommended",
  *check(context) {
    for (const server of context.loadout.servers) {
      const { drop } = server;
      if (drop?.reason === "shape" && !isNote(server)) yield* shapeReports(server, context);
      const advice = drop && REMEDIES[drop.reason];
      if (!advice) continue;
      const place = advice.field ? below(server.place, advice.field) : server.place;
      yield {
        place,
        server: server.name,
        fault: placeKey(place),
        problem: `Claude Code ${server.status === "failed" ? "cannot start" : "skips"} ${serverText(server)}: ${dropReason(server)}.${hiddenTools(server, context.workspace)}`,
        remedy: advice.remedy,
      };
    }
  },
};
