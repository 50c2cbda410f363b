import { explain, type Explanation } from "@loadlint/core";
import { EXIT, type ExitCode } from "../exit-codes.ts";
import { screen } from "../explain/screen.ts";
import { choice, folderArgument, OUTPUT_FLAGS, parseFlags, PROJECT_FLAGS, readOptions } from "../flags.ts";
import { emit } from "../terminal/emit.ts";
import { type Style, styleFor } from "../terminal/style.ts";

const FLAGS = { ...PROJECT_FLAGS, ...OUTPUT_FLAGS, live: { type: "boolean" } } as const;

const FORMATS: Record<string, (explanation: Explanation, style: Style) => string> = {
  terminal: screen,
  json: (explanation) => `${JSON.stringify(explanation, null, 2)}\n`,
};

export async function runExplain(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parseFlags(args, FLAGS);
  const format = choice("format", flags.format ?? "terminal", FORMATS);
  const root = folderArgument(positionals);
  const options = readOptions(flags, true);
  if (flags.live)
    options.liveCatalogs = await (await import("../live/live-catalogs.ts")).liveCatalogs([root], options, flags);
  emit(format(explain(root, options), styleFor(flags["output-file"])), flags["output-file"]);
  return EXIT.clean;
}
