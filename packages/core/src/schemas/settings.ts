import { boolean, each, listOf, object, type Shape, string } from "./shapes.ts";

/** The settings whose wrong type makes Claude Code ignore the whole file. */
export const settings: Shape = object({
  ...each(boolean, "enableAllProjectMcpServers includeCoAuthoredBy"),
  ...each(string, "model"),
  ...each(listOf(string), "enabledMcpjsonServers disabledMcpjsonServers"),
  cleanupPeriodDays: { type: "integer" },
  env: object(),
  statusLine: object(),
  permissions: object(each({ type: "array" }, "allow ask deny")),
});
