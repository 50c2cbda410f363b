import { boolean, filledString, listOf, mapOf, object, oneOf, type Shape, string } from "./shapes.ts";

const common = { alwaysLoad: boolean, timeout: { type: "integer", exclusiveMinimum: 0 } };

export const stdioServer: Shape = object(
  { ...common, command: filledString, args: listOf(string), env: mapOf(string) },
  "command",
);

export const remoteServer: Shape = object(
  {
    ...common,
    url: string,
    headers: mapOf(string),
    headersHelper: string,
    tools: listOf(
      object({ name: string, permission_policy: oneOf("always_allow", "always_ask", "always_deny") }, "name"),
    ),
    oauth: object({
      clientId: string,
      callbackPort: { type: "integer", exclusiveMinimum: 0 },
      authServerMetadataUrl: { type: "string", pattern: "^https://" },
      scopes: filledString,
    }),
  },
  "url",
);
