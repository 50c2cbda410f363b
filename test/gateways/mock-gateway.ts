import http, { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { type Behaviour, type Fault, FAULTS } from "./faults.ts";
import { listenOnLoopback } from "./loopback.ts";
import { countTokens, type ModelRequest, objectionTo, visibleTools } from "./model-api.ts";
import { chatStream, errorEvent, jsonReply, messageStream, refusal, type Reply } from "./replies.ts";

export interface MockOptions extends Behaviour {
  fault?: Fault;
  /** When given, a request without this key or bearer token gets a 401 that echoes what it sent. */
  key?: string;
  tls?: { key: Buffer; cert: Buffer };
}

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  request: ModelRequest;
  status: number;
}

export interface MockGateway {
  url: string;
  /** Each request as it arrived, before any fault changed it. */
  received: Received[];
  close: () => Promise<void>;
}

/**
 * A Messages API on loopback whose input-token count honours deferral, unless a fault is switched on.
 * It also serves OpenAI-style chat completions, which know no deferral, for gateways that translate.
 */
export async function startMockGateway(options: MockOptions = {}): Promise<MockGateway> {
  const behaviour = { ...(options.fault && FAULTS[options.fault]), ...options };
  const received: Received[] = [];
  const serve = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { headers, url: path = "" } = incoming;
    const body = JSON.parse((await text(incoming)) || "{}") as Partial<ModelRequest>;
    const request = { model: "", tools: [], messages: [], ...body, beta: String(headers["anthropic-beta"] ?? "") };
    const reply = unauthorised(headers, options.key) ?? answer(path, structuredClone(request), behaviour);
    received.push({ path, headers, request, status: reply.status });
    response.writeHead(reply.status, reply.headers).end(reply.body);
  };
  const server = options.tls ? https.createServer(options.tls) : http.createServer();
  server.on("request", (incoming: IncomingMessage, response: ServerResponse) => void serve(incoming, response));
  const { port, close } = await listenOnLoopback(server);
  return { url: `${options.tls ? "https" : "http"}://127.0.0.1:${port}`, received, close };
}

function unauthorised(headers: IncomingHttpHeaders, key: string | undefined): Reply | undefined {
  const sent = [headers["x-api-key"], headers.authorization?.replace(/^Bearer /, "")];
  if (key === undefined || sent.includes(key)) return undefined;
  return jsonReply(401, errorEvent("authentication_error", `Invalid key: ${sent.join(" ")}`));
}

function answer(path: string, request: ModelRequest, { intercept, report }: Behaviour): Reply {
  if (path.endsWith("/chat/completions")) return chatStream(countTokens(request, request.tools));
  if (!/\/v1\/messages(?:\?|$)/.test(path)) return jsonReply(404, errorEvent("not_found_error", "Not found"));
  const intercepted = intercept?.(request);
  if (intercepted) return intercepted;
  const objection = objectionTo(request);
  if (objection) return refusal(objection);
  const tokens = countTokens(request, visibleTools(request));
  return report?.(tokens, request) ?? messageStream({ input_tokens: tokens, output_tokens: 1 });
}
