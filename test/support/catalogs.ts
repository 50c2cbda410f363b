import { fileURLToPath } from "node:url";

export function tool(name: string, description = "Finds records."): object {
  return { name, description, inputSchema: { type: "object", properties: { query: { type: "string" } } } };
}

export const prose = (length: number): string =>
  "Finds the records that match a query. ".repeat(length / 30 + 1).slice(0, length);

/** Tools that together pass the budget for an always-loaded server. */
export const costlyTools = (): object[] => Array.from({ length: 30 }, (_, index) => tool(`find_${index}`, prose(1000)));

/** The entry of a real stdio server that answers with the catalog in this file. */
export function serving(catalogFile: string): { command: string; args: string[] } {
  return {
    command: process.execPath,
    args: [fileURLToPath(new URL("catalog-server.mjs", import.meta.url)), catalogFile],
  };
}
