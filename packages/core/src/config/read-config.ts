import { below, type Document, membersOf, oneOrMore, type Place, placeIn, valueOf } from "../documents/document.ts";
import type { Reader } from "../documents/reader.ts";
import { errorAt, requireParsed } from "../documents/refusal.ts";
import { parseTarget, type Target } from "../releases/target.ts";
import { faultText, shapeFaults } from "../schemas/shape-faults.ts";
import { config as validateConfig } from "../schemas/validators.generated.js";
import { didYouMean, nearest } from "../text/nearest.ts";
import { canonicalUrl, isWebUrl, parseUrl } from "../text/url.ts";
import { type Config, type ConfigStep, emptyConfig, type Ignore, type Level, type RuleOptions } from "./config.ts";
import { readExtended, readNamedFile } from "./extends.ts";

/** The keys that may stand in the top object and in those below it, for naming the one that was meant. */
const TOP_KEYS = "extends claudeCode model env rules managedSettings gateways catalogs overrides ignore files".split(
  " ",
);
const INNER_KEYS: Record<string, string[]> = {
  gateways: ["toolSearch"],
  ignore: ["rule", "server", "tool", "file", "reason"],
};

const EXAMPLES: Record<string, string> = {
  rules: '"valid-json": "warn" or "upfront-budget": ["error", { "maxTools": 40 }]',
  gateways: '"https://gateway.example": { "toolSearch": true }',
  ignore: '{ "rule": "no-truncated-text", "server": "docs", "reason": "…" }',
};

const present = (place: Place): Place | undefined => (valueOf(place) === undefined ? undefined : place);

function requireShape(document: Document): void {
  requireParsed(document);
  const faults = shapeFaults(validateConfig, placeIn(document));
  // A misspelt key also shows as a missing one, and is the better thing to name.
  const fault = faults.find(({ missingKey }) => missingKey === undefined) ?? faults[0];
  if (!fault) return;
  const key = String(fault.place.path.at(-1));
  const meant = nearest(key, (fault.place.path.length > 1 && INNER_KEYS[String(fault.place.path[0])]) || TOP_KEYS);
  const example = meant === undefined || meant === key ? EXAMPLES[String(fault.place.path[0])] : undefined;
  throw errorAt(
    fault.place,
    `${faultText(fault)}.${example ? ` An entry looks like ${example}.` : didYouMean(meant === key ? undefined : meant)}`,
  );
}

function targetAt(place: Place): Target | undefined {
  try {
    return present(place) && parseTarget(valueOf(place) as string);
  } catch (error) {
    throw errorAt(place, (error as Error).message);
  }
}

function stepAt(place: Place): ConfigStep {
  const rules = membersOf(below(place, "rules")).map(([name, at]) => {
    const [level, options] = [valueOf(at)].flat() as [Level, RuleOptions?];
    return [name, { level, options, place: at }] as const;
  });
  const files = below(place, "files");
  return {
    files: present(files) && oneOrMore(files).map((item) => valueOf(item) as string),
    target: targetAt(below(place, "claudeCode")),
    model: present(below(place, "model")),
    env: present(below(place, "env")),
    rules: new Map(rules),
  };
}

function ignoreAt(place: Place): Ignore {
  const ignore = { ...(valueOf(place) as Omit<Ignore, "place">), place };
  if (ignore.rule ?? ignore.server ?? ignore.tool ?? ignore.file) return ignore;
  throw errorAt(place, 'An ignore needs at least one of "rule", "server", "tool" and "file".');
}

function managedSettingsAt(reader: Reader, place: Place): Place {
  if (typeof valueOf(place) !== "string") return place;
  const document = readNamedFile(reader, place, "json");
  requireParsed(document);
  return placeIn(document);
}

function fold(reader: Reader, config: Config, document: Document, chain: readonly string[]): void {
  requireShape(document);
  config.parts.push(document);
  const at = (key: string): Place => placeIn(document, key);

  for (const place of oneOrMore(at("extends"))) {
    const name = valueOf(place);
    if (name === "recommended" || name === "strict") {
      config.steps.push({ preset: name, rules: new Map() });
      continue;
    }
    const parent = readExtended(reader, place);
    const longer = [...chain, parent.file];
    if (chain.includes(parent.file)) throw errorAt(place, `"extends" forms a cycle: ${longer.join(" → ")}.`);
    fold(reader, config, parent, longer);
  }

  config.steps.push(stepAt(placeIn(document)), ...oneOrMore(at("overrides")).map(stepAt));
  config.ignores.push(...oneOrMore(at("ignore")).map(ignoreAt));
  if (present(at("managedSettings"))) config.managedSettings.push(managedSettingsAt(reader, at("managedSettings")));
  for (const [name, place] of membersOf(at("catalogs"))) config.catalogs.set(name, place);
  for (const [address, place] of membersOf(at("gateways"))) {
    const url = parseUrl(address);
    if (!isWebUrl(url)) throw errorAt(place, 'A gateway is named by its base URL, such as "https://gateway.example".');
    config.gateways.set(canonicalUrl(url), { toolSearch: valueOf(below(place, "toolSearch")) === true, place });
  }
}

export function readConfig(reader: Reader, document: Document): Config {
  const config = { ...emptyConfig(), document };
  fold(reader, config, document, [document.file]);
  return config;
}
