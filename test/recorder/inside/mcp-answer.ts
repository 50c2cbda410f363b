import { readFileSync } from "node:fs";
import type { Catalog } from "../../conformance/case.ts";
import { CASE_CATALOGS } from "./paths.ts";

export interface McpRequest {
  id?: number | string;
  method?: string;
  params?: { protocolVersion?: string };
}

/** The JSON-RPC response of a server that offers the named catalog. */
export function answer(name: string, { id, method = "", params }: McpRequest): string {
  const catalog = (JSON.parse(readFileSync(CASE_CATALOGS, "utf8")) as Record<string, Catalog>)[name];
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name, version: "1.0.0" },
      instructions: catalog?.instructions,
    },
    "tools/list": { tools: catalog?.tools },
    ping: {},
  }[method];
  const body = catalog && result ? { result } : { error: { code: -32601, message: "Method not found" } };
  return JSON.stringify({ jsonrpc: "2.0", id, ...body });
}
