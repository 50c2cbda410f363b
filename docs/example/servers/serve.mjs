// The least that a server needs to list its tools over stdio. It has no dependencies, so the example runs anywhere.
import { createInterface } from "node:readline";

export async function serve(name, { instructions, tools }) {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line);
    if (id === undefined) continue;
    const serverInfo = { name, version: "1.0.0" };
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo, instructions },
      "tools/list": { tools },
      "tools/call": { content: [{ type: "text", text: "This example server only lists its tools." }], isError: true },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
    console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  }
}

export function tool(name, description, parameters = {}) {
  const properties = Object.entries(parameters).map(([key, text]) => [key, { type: "string", description: text }]);
  return { name, description, inputSchema: { type: "object", properties: Object.fromEntries(properties) } };
}
