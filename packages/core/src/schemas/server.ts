import { boolean, filledString, listOf, mapOf, object, type Shape, string } from "./shapes.ts";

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
    oauth: object({
      clientId: string,
      callbackPort: { type: "integer", exclusiveMinimum: 0 },
      authServerMetadataUrl: { type: "string", pattern: "^https://" },
      scopes: filledString,
    }),
  },
  "url",
);
