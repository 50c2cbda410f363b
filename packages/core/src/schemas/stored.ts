import { boolean, listOf, mapOf, object, type Shape, string } from "./shapes.ts";

export const lockFile: Shape = object(
  {
    servers: mapOf(
      object({ launch: string, slowStart: boolean, instructions: string, tools: { type: "array" } }, "launch", "tools"),
    ),
  },
  "servers",
);

export const baselineFile: Shape = object(
  {
    findings: listOf(
      object(
        {
          rule: string,
          file: string,
          path: listOf(string),
          count: { type: "integer", minimum: 1 },
        },
        "rule",
        "file",
        "path",
        "count",
      ),
    ),
  },
  "findings",
);
