import {
  type Change,
  CHANGES,
  OLDEST_RELEASE,
  type Timeline,
  TIMELINES,
} from "../../packages/core/src/releases/facts.ts";
import { releaseName } from "../../packages/core/src/releases/release.ts";

const row = (...cells: string[]): string => `| ${cells.join(" | ")} |`;
const table = (heads: string[], rows: string[]): string =>
  [row(...heads), row(...heads.map(() => "-")), ...rows].join("\n");
const releaseText = (release: number, isApproximate = false): string =>
  releaseName(release) + (isApproximate ? " or earlier" : "");

function changeRow({ since, summary, approximate, documented }: Change): string {
  return row(releaseText(since, approximate), summary, documented ? "Documents" : "Recorded");
}

function valueText(value: string | number): string {
  if (typeof value === "number") return value.toLocaleString("en");
  return value
    .split(/\s+/)
    .map((word) => `\`${word}\``)
    .join(", ");
}

function timelineRows({ summary, steps, approximate = [] }: Timeline<string | number>): string[] {
  return Object.entries(steps).map(([key, value], index) => {
    const since = Number(key);
    return row(
      index === 0 ? summary : "",
      releaseText(since, since > OLDEST_RELEASE && approximate.includes(since)),
      valueText(value),
    );
  });
}

/** The facts table as Markdown, by the name of each table's place in docs/releases.md. */
export function releaseTables(): Record<string, string> {
  const { checkedSettings, ...values } = TIMELINES;
  const settings = Object.entries(checkedSettings.steps).map(
    ([since, names]) => `- From ${releaseText(Number(since))}: ${valueText(names)}`,
  );
  return {
    changes: table(
      ["From", "Change", "Source"],
      Object.values(CHANGES)
        .toSorted((a, b) => a.since - b.since)
        .map(changeRow),
    ),
    values: table(["What", "From", "Value"], Object.values<Timeline<string | number>>(values).flatMap(timelineRows)),
    settings: settings.join("\n"),
  };
}
