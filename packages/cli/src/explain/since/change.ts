import { type Explanation, type ServerReport, sum, isOffered } from "@loadlint/core";
import { toolCountOf } from "../digest.ts";

/** A server on one side of the comparison. Null is unknown. */
export interface ServerState {
  status: ServerReport["status"] | "absent";
  upfrontTokens: number | null;
  tools: number | null;
  alwaysLoad: boolean;
  estimated: boolean;
  /** Its command or URL changed after its snapshot, so the figures may be another program's. */
  stale: boolean;
}

export interface ServerChange {
  name: string;
  before: ServerState;
  after: ServerState;
  upfrontChange: number | null;
  /** Empty unless the tools of both sides are known. */
  addedTools: string[];
  removedTools: string[];
}

export type Totals = Pick<Explanation, "release" | "toolSearch" | "tokens" | "tools">;

export interface Change {
  before: Totals;
  after: Totals;
  /** Null when some server's change is unknown. */
  upfrontChange: number | null;
  /** Over the servers whose change is known. */
  knownUpfrontChange: number;
  /** Those that changed or may have, the largest change first. */
  servers: ServerChange[];
}

/** Of several definitions of one name, the one that loads. */
function byName({ servers }: Explanation): Map<string, ServerReport> {
  const loadedLast = servers.toSorted((a, b) => Number(a.status === "loaded") - Number(b.status === "loaded"));
  return new Map(loadedLast.map((server) => [server.name, server]));
}

function stateOf(server: ServerReport | undefined): ServerState {
  const loaded = server?.status === "loaded" ? server : undefined;
  return {
    status: server?.status ?? "absent",
    upfrontTokens: loaded ? loaded.tokens.upfront : 0,
    tools: loaded ? toolCountOf(loaded) : 0,
    alwaysLoad: loaded?.alwaysLoad === true,
    estimated: loaded?.estimate !== undefined,
    stale: loaded?.stale === true,
  };
}

const toolNames = (server: ServerReport | undefined): Set<string> | undefined =>
  server?.status === "loaded" && server.tools
    ? new Set(server.tools.filter(isOffered).map(({ name }) => name))
    : undefined;

const onlyIn = (some: Set<string> | undefined, others: Set<string> | undefined): string[] =>
  some && others ? [...some].filter((name) => !others.has(name)) : [];

function serverChange(name: string, old: ServerReport | undefined, current: ServerReport | undefined): ServerChange {
  const [before, after] = [stateOf(old), stateOf(current)];
  const [was, is] = [toolNames(old), toolNames(current)];
  return {
    name,
    before,
    after,
    upfrontChange:
      before.upfrontTokens === null || after.upfrontTokens === null || after.stale
        ? null
        : after.upfrontTokens - before.upfrontTokens,
    addedTools: onlyIn(is, was),
    removedTools: onlyIn(was, is),
  };
}

const mayDiffer = ({ before, after, upfrontChange, addedTools }: ServerChange): boolean =>
  upfrontChange !== 0 || addedTools.length > 0 || JSON.stringify(before) !== JSON.stringify(after);

const totalsOf = ({ release, toolSearch, tokens, tools }: Explanation): Totals => ({
  release,
  toolSearch,
  tokens,
  tools,
});

export function changeBetween(before: Explanation, after: Explanation): Change {
  const [old, current] = [byName(before), byName(after)];
  const servers = [...new Set([...current.keys(), ...old.keys()])]
    .map((name) => serverChange(name, old.get(name), current.get(name)))
    .filter(mayDiffer)
    .sort((a, b) => Math.abs(b.upfrontChange ?? 0) - Math.abs(a.upfrontChange ?? 0));
  const known = sum(servers, ({ upfrontChange }) => upfrontChange ?? 0);
  return {
    before: totalsOf(before),
    after: totalsOf(after),
    upfrontChange: servers.some(({ upfrontChange }) => upfrontChange === null) ? null : known,
    knownUpfrontChange: known,
    servers,
  };
}
