import { each, filledString, listOf, object, type Shape, string } from "./shapes.ts";

// `pattern` applies to strings only and `items` to lists only, so other forms pass.
const relativePath: Shape = { pattern: "^\\./" };
const paths: Shape = { ...relativePath, items: relativePath };

/** A manifest that does not fit makes Claude Code skip the plugin. */
export const pluginManifest: Shape = object(
  {
    name: { ...filledString, pattern: "^[^ ]*$" },
    ...each(string, "version description homepage repository license"),
    author: object({ name: string }, "name"),
    keywords: listOf(string),
    ...each(paths, "commands agents skills hooks outputStyles lspServers mcpServers"),
  },
  "name",
);
