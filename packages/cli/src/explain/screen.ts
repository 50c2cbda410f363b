import { type Explanation, groupBy, searchState, type Source, words } from "@loadlint/core";
import { tally } from "../formats/summary.ts";
import { shownPath, shownSource } from "../terminal/paths.ts";
import { type Style, wrap } from "../terminal/style.ts";
import { costLines } from "./bars.ts";
import { cutTexts, heaviestTools, isOffered, loadedServers } from "./digest.ts";

const { aboutTokens, capitalise, count, listOf, quote, roundedTokens } = words;

const MOST_LINES = 8;

function section(title: string, items: readonly string[], style: Style): string[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_LINES ? [`and ${count(items.length - MOST_LINES)} more, in --format json`] : [];
  return [
    style.colours.bold(title),
    ...[...items.slice(0, MOST_LINES), ...more].map((item) => `  ${wrap(item, "    ", style).slice(4)}`),
  ];
}

const at = (source: Source | undefined, { cwd }: Style): string => (source ? ` (${shownSource(source, cwd)})` : "");

function headLines({ release, model, provider, gateway, toolSearch }: Explanation, style: Style): string[] {
  const { colours } = style;
  const { enabled, because, decidedBy, caveat } = toolSearch;
  const state = searchState(enabled);
  const route = [
    ...(provider === "anthropic" ? [] : [capitalise(provider)]),
    ...(gateway ? [`through ${gateway.host}`] : []),
  ];
  const sentence = wrap(
    `Tool search is ${state}, because ${because}${at(decidedBy, style)}.${caveat ? ` ${caveat}` : ""}`,
    "",
    style,
  );
  return [
    colours.dim([`Claude Code ${release}`, model.id, ...route].join(" · ")),
    sentence.replace(`Tool search is ${state}`, (text) =>
      colours.bold((enabled ? colours.green : colours.yellow)(text)),
    ),
  ];
}

function heaviestLines(explanation: Explanation): string[] {
  const tools = heaviestTools(explanation, 5);
  const width = Math.max(...tools.map(({ name }) => name.length));
  return tools.map(
    ({ name, tokens, load }) => `${name.padEnd(width)}  ${roundedTokens(tokens).padStart(6)} tokens, ${load}`,
  );
}

function droppedLines({ servers, ignoredFiles }: Explanation, style: Style): string[] {
  const toolLines = servers.flatMap(({ tools = [] }) =>
    Array.from(
      groupBy(
        tools.filter((tool) => !isOffered(tool)),
        ({ reason }) => reason,
      ),
      ([reason = "", lost]) =>
        `${listOf(
          lost.map(({ name }) => name),
          "and",
          2,
        )}: ${reason}`,
    ),
  );
  return [
    ...ignoredFiles.map(({ file, reason }) => `All of ${shownPath(file, style.cwd)}: ${reason}`),
    ...servers
      .filter(({ status }) => status !== "loaded")
      .map(({ name, reason = "", cause, source }) => `${name}: ${reason}${at(cause ?? source, style)}`),
    ...toolLines,
  ];
}

function changeLines({ savings, findings, machine }: Explanation): string[] {
  const saved = savings.map(
    ({ change, tokens }) => `${change}${tokens === null ? "" : ` That saves ${aboutTokens(tokens)} upfront.`}`,
  );
  if (findings.length === 0) return saved;
  const rules = listOf([...new Set(findings.map(({ ruleId }) => ruleId))]);
  return [...saved, `\`loadlint${machine ? " --machine" : ""}\` has the details of ${tally(findings)}: ${rules}.`];
}

const WITH_SEARCH = [
  "Each search costs a round trip and loads up to five tools. After compaction, the model searches afresh.",
  "Keep alwaysLoad for tools that are needed every turn.",
];
const WITHOUT_SEARCH = [
  "The model is not told about servers that fail, and waits for slow ones through WaitForMcpServers.",
];

function closingLines(explanation: Explanation, style: Style): string[] {
  const unknown = loadedServers(explanation)
    .filter(({ tools }) => !tools)
    .map(({ name }) => name);
  return [
    ...(unknown.length > 0
      ? [
          `Not measured: ${listOf(unknown, "and", 6)}. Run \`loadlint explain --live\` to ask now, or \`loadlint snapshot\` to record.`,
        ]
      : []),
    explanation.machine
      ? "claude.ai connectors are not seen."
      : "Personal servers, managed files and claude.ai connectors are not seen.",
  ].map((line) => wrap(line, "", style));
}

export function screen(explanation: Explanation, style: Style): string {
  const { toolSearch, olderReleases } = explanation;
  const cuts = cutTexts(explanation).map(
    ({ what, kept, length, lost = "" }) =>
      `${what}: ${count(kept)} of ${count(length)} characters kept; lost from ${quote(lost)}`,
  );
  const blocks = [
    headLines(explanation, style),
    costLines(explanation, style),
    section("Heaviest tools", heaviestLines(explanation), style),
    section("Cut text", cuts, style),
    section("Not loaded", droppedLines(explanation, style), style),
    section(
      "On older releases",
      olderReleases.map(({ releases, differences }) => `${releases}: ${differences.join("; ")}`),
      style,
    ),
    section("What to change", changeLines(explanation), style),
    section(
      "What follows",
      loadedServers(explanation).length === 0 ? [] : toolSearch.enabled === false ? WITHOUT_SEARCH : WITH_SEARCH,
      style,
    ),
    closingLines(explanation, style),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
