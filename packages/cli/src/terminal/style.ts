import pc from "picocolors";

export type Colours = ReturnType<typeof pc.createColors>;

/** How text output should look. */
export interface Style {
  colours: Colours;
  /** Where to wrap. Piped output is not wrapped, so that it can be searched. */
  width: number;
  /** Paths are shown from here. */
  cwd: string;
}

const WIDEST = 120;

export function styleFor(outputFile: string | undefined): Style {
  const isTerminal = outputFile === undefined && process.stdout.isTTY;
  const { NO_COLOR, TERM } = process.env;
  return {
    colours: pc.createColors(isTerminal && !NO_COLOR && TERM !== "dumb"),
    width: isTerminal ? Math.min(process.stdout.columns || WIDEST, WIDEST) : Infinity,
    cwd: process.cwd(),
  };
}

/** Breaks plain text at spaces, and indents every line. */
export function wrap(text: string, indent: string, { width }: Style): string {
  const room = Math.max(width - indent.length, 30);
  if (text.length <= room) return indent + text;
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line) => indent + line).join("\n");
}
