import fc from "fast-check";

const oneOf = (...values: unknown[]): fc.Arbitrary<unknown> => fc.constantFrom(...values);

/** Some of these keys, in any order. */
const someOf = (choices: Record<string, fc.Arbitrary<unknown>>, most: number): fc.Arbitrary<object> =>
  fc
    .shuffledSubarray(Object.entries(choices), { maxLength: most })
    .chain((members) => fc.tuple(...members.map(([key, value]) => value.map((chosen) => [key, chosen] as const))))
    .map((members) => Object.fromEntries(members));

const both = (first: fc.Arbitrary<unknown>, second: fc.Arbitrary<object>): fc.Arbitrary<object> =>
  fc.tuple(first, second).map(([a, b]) => ({ ...(a as object), ...b }));

const text = oneOf("文書 🙂", "${env:A}/${env:B}", "$HOME", "${A:=b}", "${CLAUDE_PROJECT_DIR}", 'a"\\', 80, true, null);
const variables = fc.dictionary(fc.constantFrom("A", "B", "API_KEY"), fc.oneof(text, oneOf("q7Lm2Zx9Rt4Vb8Nc1Kd5")));
const url = oneOf("https://a.example/mcp", "https://a.example/sse", "ws://a.example", "http://a.example/mcp");

const entry = both(
  oneOf(
    {},
    { command: "docs" },
    { command: "~/docs" },
    { type: "http", url: "http://a.example/mcp" },
    { url: "https://a.example/mcp" },
  ),
  someOf(
    {
      type: oneOf("HTTP", "streamableHttp", "local", "remote", "stdio"),
      transport: oneOf("http", "stdio"),
      Type: oneOf("sse"),
      url,
      serverUrl: url,
      httpUrl: url,
      cmd: oneOf("docs"),
      args: fc.oneof(text, fc.array(text, { maxLength: 3 })),
      env: variables,
      Env: variables,
      ENV: variables,
      headers: variables,
      timeout: oneOf(30, "30000", null),
      alwaysLoad: oneOf(true, "true", "False"),
      tools: oneOf(["*"], ["find"]),
      oauth: oneOf({ scopes: ["a", "b"] }, { client_id: "a" }),
      disabled: oneOf(true),
    },
    3,
  ),
);

const servers = fc.dictionary(fc.constantFrom("docs", "wiki", "文書"), entry, { minKeys: 1 });

const settings = someOf(
  {
    env: someOf(
      {
        ENABLE_TOOL_SEARCH: oneOf("auto=5", "AUTO", "never"),
        enable_tool_search: oneOf("1"),
        ANTHROPIC_BASE_URL: oneOf("https://a.example/v1"),
      },
      3,
    ),
    permissions: someOf({ deny: oneOf("Bash", ["mcp__docs__", "mcp_docs_find"], null), defaultMode: oneOf("Plan") }, 2),
    cleanupPeriodDays: oneOf("7"),
    enabledMcpjsonServers: oneOf(["dosc"], ["gone"], ["docs", "gone"]),
    deniedMcpServers: oneOf(["docs"], { serverName: "docs" }),
    disabledMcpJsonServers: oneOf(["docs"]),
  },
  4,
);

/** The values of a project's two files, rich in the faults that have a fix or a suggestion. */
export const faultyFiles: fc.Arbitrary<Record<string, object>> = fc.record({
  ".mcp.json": fc.oneof(
    { arbitrary: fc.record({ mcpServers: servers }), weight: 3 },
    someOf({ mcpServers: servers, mcp_servers: servers, MCPServers: servers, servers }, 2),
  ),
  ".claude/settings.json": settings,
});
