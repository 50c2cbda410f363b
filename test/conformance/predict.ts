import { readFileSync } from "node:fs";
import { resolve as absolute } from "node:path";
import {
  type Catalog,
  inMemory,
  type Loadout,
  type ReadOptions,
  resolve,
  type Server,
  WorkspaceReader,
} from "@loadlint/core";
import { filesOf, type Loaded, type Places, type Question, type Result, withPaths } from "./case.ts";

export const PLACES: Places = {
  project: absolute("/case/parent/project"),
  parent: absolute("/case/parent"),
  home: absolute("/case/home"),
  managed: absolute("/etc/claude-code"),
};

const CATALOGS = JSON.parse(readFileSync(new URL("catalogs.json", import.meta.url), "utf8")) as Record<string, Catalog>;

/** The recorder gives every case this key. */
const RECORDER_ENV = { ANTHROPIC_API_KEY: "not-a-real-key", HOME: PLACES.home };

function flagValues({ args = [] }: Question, flag: string): string[] {
  const values = args.filter((_, index) => args[index - 1] === flag).map((value) => withPaths(value, PLACES));
  return values.map((value) => (value.startsWith("{") ? value : absolute(PLACES.project, value)));
}

/** The name of the catalog that the stub would answer with. */
function stubCatalog({ expanded }: Server): string | undefined {
  if (expanded?.type === "stdio") return expanded.command.endsWith("stub-mcp") ? expanded.args[0] : undefined;
  return expanded && /\/mcp\/([^/?#]+)/.exec(expanded.url)?.[1];
}

const loadoutOf = (options: ReadOptions): Loadout =>
  resolve(new WorkspaceReader(options).read(PLACES.project))[0].loadout;

/** Lays a case out in memory, with the catalogs that its stub servers would send. */
export function optionsFor(question: Question, release: string): ReadOptions {
  const refusing = { gateways: { "https://gateway.example": { toolSearch: false } } };
  const config = question.gateway?.match(/deferral|references/) ? { "project/loadlint.config.json": refusing } : {};
  const env = Object.entries(question.env ?? {}).map(([name, value]) => [name, withPaths(value, PLACES)] as const);
  const options: ReadOptions = {
    files: inMemory(filesOf({ ...question, files: { ...question.files, ...config } }, PLACES)),
    machine: {
      home: PLACES.home,
      platform: "linux",
      managedDir: PLACES.managed,
      env: { ...RECORDER_ENV, ...Object.fromEntries(env) },
    },
    claudeCode: release,
    pluginDirs: flagValues(question, "--plugin-dir"),
    mcpConfigs: flagValues(question, "--mcp-config"),
  };
  const catalogs = { ...CATALOGS, ...question.catalogs };
  const answers = loadoutOf(options).servers.flatMap((server) => {
    const catalog = catalogs[stubCatalog(server) ?? ""];
    return catalog ? [[server.id, catalog] as const] : [];
  });
  return { ...options, liveCatalogs: new Map(answers) };
}

function stopsProgram({ rejections, connection: { baseUrl } }: Loadout): boolean {
  return (
    rejections.some((rejection) => rejection.stopsProgram) || (baseUrl !== undefined && !URL.canParse(baseUrl.value))
  );
}

/** Claude Code lists the servers that it tried, and those switched off with /mcp. */
function listedStatus(server: Server): string | undefined {
  if (server.drop?.reason === "toggled-off") return "disabled";
  if (server.status === "loaded") return server.catalog ? "connected" : "failed";
  return server.status === "failed" ? "failed" : undefined;
}

function details(loadout: Loadout, question: Question): Partial<Loaded> {
  const running = loadout.servers.filter((server) => listedStatus(server) === "connected");
  const entries = running.flatMap(({ expanded }) => expanded ?? []);
  const sent = running
    .flatMap(({ tools = [] }) => tools)
    .filter(({ name, load }) => load === "upfront" || (load === "deferred" && question.search?.includes(name)));
  const { gateway } = loadout.connection;
  const isRefused = loadout.toolSearch.enabled && gateway?.declared?.toolSearch === false;
  return {
    descriptions: Object.fromEntries(sent.map(({ name, description }) => [name, description.kept])),
    instructions: Object.fromEntries(
      running.flatMap(({ name, instructions }) => (instructions ? [[name, instructions.kept]] : [])),
    ),
    launches: entries
      .filter((entry) => entry.type === "stdio")
      .map(({ args: [catalog = "", ...args], env }) => ({
        catalog,
        args,
        cwd: PLACES.project,
        ...("PROBE" in env && { PROBE: env.PROBE }),
      }))
      .slice(-1),
    remote: entries
      .filter((entry) => entry.type !== "stdio")
      .map(({ url, headers }) => ({
        query: decodeURIComponent(new URL(url).search),
        ...("x-probe" in headers && { probe: headers["x-probe"]?.trim() }),
      }))
      .slice(-1),
    outcome: !isRefused ? "works" : gateway.retriesUpfront ? "retries upfront" : "fails",
    contextWindow: loadout.model.contextWindow,
  };
}

/** What loadlint says that Claude Code does with a case, in the recorder's terms. */
export function predict(question: Question, release: string): Result {
  const loadout = loadoutOf(optionsFor(question, release));
  if (stopsProgram(loadout)) return { failed: "" };
  const tools = loadout.servers.flatMap((server) => server.tools ?? []);
  const namesOf = (load: string): string[] =>
    tools
      .filter((tool) => tool.load === load)
      .map(({ name }) => name)
      .sort();
  const listed = loadout.servers.flatMap((server) => {
    const status = listedStatus(server);
    return status ? [[server.name, status] as const] : [];
  });
  return {
    model: loadout.model.id,
    toolSearch: loadout.toolSearch.enabled === true,
    servers: Object.fromEntries(listed),
    upfront: namesOf("upfront"),
    deferred: namesOf("deferred"),
    ...details(loadout, question),
  };
}

/** The model does not work out the request's address or its exact bytes. */
const NOT_MODELLED = new Set(["endpoint", "wire", "transcript"]);

/** The prediction and the recording, cut down to what both tell, so that they can be compared whole. */
export function comparable(predicted: Result, recorded: Result): [predicted: unknown, recorded: unknown] {
  if ("failed" in recorded || "failed" in predicted)
    return [{ failed: "failed" in predicted }, { failed: "failed" in recorded }];
  const keys = (Object.keys(recorded) as (keyof Loaded)[]).filter((key) => !NOT_MODELLED.has(key));
  const pick = (result: Loaded): unknown => {
    const once = { ...result, upfront: [...new Set(result.upfront)] };
    return JSON.parse(withPaths(JSON.stringify(Object.fromEntries(keys.map((key) => [key, once[key]]))), PLACES));
  };
  return [pick(predicted), pick(recorded)];
}
