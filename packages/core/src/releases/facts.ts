/** Releases are named by their last number: 280 is 2.1.280. */
export const OLDEST_RELEASE = 121;
export const NEWEST_RELEASE = 358;

export interface Change {
  since: number;
  summary: string;
  /** Set when only Claude Code's documents say so. Everything else is recorded. */
  documented?: true;
}

/** A value that differs by release, keyed by the release that brought it. */
export interface Timeline<Value> {
  summary: string;
  steps: Record<number, Value>;
}

const changes = {
  workspaceNameReserved: { since: 122, summary: "The server name `workspace` is reserved" },
  opusIsDefault: { since: 129, summary: "Opus replaces Sonnet as the default model" },
  streamableHttpType: { since: 136, summary: "`streamable-http` is accepted as a server type" },
  invalidServerSparesFile: { since: 141, summary: "One invalid server no longer voids its whole file" },
  timeoutValidated: { since: 147, summary: "A `timeout` that is not a positive number drops the server" },
  builtInNamesReserved: { since: 161, summary: "The server names `claude-in-chrome` and `computer-use` are reserved" },
  rootUnionsDropped: { since: 161, summary: "A tool with a root `anyOf`, `oneOf` or `allOf` is dropped" },
  cutKeepsSurrogatePairs: { since: 162, summary: "A cut no longer splits a surrogate pair" },
  denyWildcards: { since: 166, summary: "Wildcards work in deny rules" },
  haikuSearches: { since: 174, summary: "Haiku 4.5 gets tool search" },
  projectEnvReachesServers: { since: 198, summary: "Project and local `env` reach `${VAR}` in servers" },
  vertexSearches: {
    since: 221,
    summary: "Vertex: tool search is on by default from the 4.5 models, and never before them",
  },
  discoveryCache: {
    since: 221,
    summary: "`MCP_DISCOVERY_CACHE` spares the wait for a remote server",
    documented: true,
  },
  managedForce: { since: 227, summary: "`ENABLE_TOOL_SEARCH=force` in managed settings beats disabled betas" },
  credentialsBlanked: { since: 257, summary: "Credential variables become empty in a remote URL or header" },
  providedServers: { since: 259, summary: "`managedMcpServers` is read" },
  brokenManagedSettingsStop: { since: 259, summary: "Managed settings that do not parse stop the program" },
  looseSchemasAccepted: {
    since: 274,
    summary: "A boolean property or untyped output schema no longer hides a server's tools",
  },
  lengthVariable: { since: 280, summary: "`CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH` replaces the limits on text" },
  plainDefaultModel: { since: 283, summary: "The default model's name loses its `[1m]`" },
  plainDefaultModelBehindGateway: { since: 285, summary: "It loses it behind a gateway too" },
  toolsOptOutOfAlwaysLoad: {
    since: 285,
    summary: "A plugin's or `--mcp-config` tool can opt out of `alwaysLoad: true`",
  },
  alwaysLoadFalseDefers: { since: 287, summary: "`alwaysLoad: false` defers tools that pin themselves" },
  longNamesDropped: { since: 292, summary: "A tool whose full name is over 128 characters is dropped" },
  sonnet3CannotSearch: { since: 295, summary: "Sonnet 3.5 and 3.7 lose tool search" },
  enabledListTolerated: { since: 299, summary: "A wrongly typed `enabledMcpjsonServers` no longer voids its file" },
  gatewaysSearchByDefault: {
    since: 304,
    summary: "Tool search is on by default behind a gateway, with a retry upfront if it refuses",
  },
  gatewayRetryWhenRequested: { since: 305, summary: "That retry also happens when tool search was asked for" },
  plainAliases: { since: 311, summary: "`sonnet[1m]` gives a name without `[1m]`" },
  unknownModelsHave1M: { since: 323, summary: "A model that is not Claude is taken to have a window of 1M tokens" },
  schemasChecked: {
    since: 328,
    summary: "Root unions are flattened; a tool with a bad property key or schema is dropped",
  },
  badToolSparesList: { since: 349, summary: "One malformed tool no longer hides a server's other tools" },
} satisfies Record<string, Change>;

export type ChangeName = keyof typeof changes;
export const CHANGES: Record<ChangeName, Change> = changes;

export interface Timelines {
  upfrontTextLimit: Timeline<number>;
  searchedTextLimit: Timeline<number>;
  opus: Timeline<string>;
  sonnet: Timeline<string>;
  haiku: Timeline<string>;
}

export const TIMELINES: Timelines = {
  upfrontTextLimit: {
    summary: "Characters kept of instructions and upfront descriptions",
    steps: { 121: 2048, 296: 4096 },
  },
  searchedTextLimit: {
    summary: "Characters kept of a description loaded by search",
    steps: { 121: 2048, 295: 16_384 },
  },
  opus: {
    summary: "The model `opus`",
    steps: {
      121: "claude-opus-4-7",
      154: "claude-opus-4-8",
      219: "claude-opus-5",
      280: "claude-opus-5-5",
      354: "claude-opus-5-6",
    },
  },
  sonnet: {
    summary: "The model `sonnet`",
    steps: { 121: "claude-sonnet-4-6", 197: "claude-sonnet-5", 284: "claude-sonnet-5-5", 354: "claude-sonnet-5-6" },
  },
  haiku: { summary: "The model `haiku`", steps: { 121: "claude-haiku-4-5-20251001", 293: "claude-haiku-5-5" } },
};
