import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { tool } from "./catalogs.ts";
import { commitAll, gitRepository } from "./git.ts";
import { type Files, writeFiles } from "./project.ts";

/** Writes files and commits the whole folder, making it a repository first if need be. */
export async function commitFiles(folder: string, files: Files): Promise<void> {
  writeFiles(folder, files);
  await commitAll(await gitRepository(folder));
}

/** A catalog with a tool for each name and description. */
export const catalogWith = (descriptions: Record<string, string>): object => ({
  tools: Object.entries(descriptions).map(([name, description]) => tool(name, description)),
});

/** A description whose ending Claude Code cuts off in an upfront tool, which makes reports quote that ending. */
export const cutBefore = (ending: string): string => "word ".repeat(1000).slice(0, 4096) + ending;

/** GitHub's dialect, with raw HTML let through so that a test would see it. */
export const renderMarkdown = (markdown: string): string =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
