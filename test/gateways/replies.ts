import { MODEL } from "./model-api.ts";

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

interface StreamEvent {
  type: string;
  [field: string]: unknown;
}

export function jsonReply(status: number, value: object): Reply {
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(value) };
}

export function errorEvent(type: string, message: string): StreamEvent {
  return { type: "error", error: { type, message } };
}

export function refusal(message: string): Reply {
  return jsonReply(400, errorEvent("invalid_request_error", message));
}

export function message(usage: object | undefined): object {
  return { id: "msg_mock", type: "message", role: "assistant", model: MODEL, content: [], usage };
}

export function eventStream(events: StreamEvent[]): Reply {
  return streamReply(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}`));
}

/** A streamed "ok", with the usage of its first and last events. */
export function messageStream(first: object | undefined, last: object | undefined = { output_tokens: 1 }): Reply {
  return eventStream([
    { type: "message_start", message: message(first) },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "ok" } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: last },
    { type: "message_stop" },
  ]);
}

/** The same from an OpenAI-style chat completions API. */
export function chatStream(promptTokens: number): Reply {
  const chunk = { id: "chatcmpl-mock", object: "chat.completion.chunk", created: 1, model: MODEL };
  const usage = { prompt_tokens: promptTokens, completion_tokens: 1, total_tokens: promptTokens + 1 };
  const chunks = [
    { ...chunk, choices: [{ index: 0, delta: { role: "assistant", content: "ok" }, finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: "stop" }], usage },
  ];
  return streamReply([...chunks.map((data) => `data: ${JSON.stringify(data)}`), "data: [DONE]"]);
}

function streamReply(events: string[]): Reply {
  return { status: 200, headers: { "content-type": "text/event-stream" }, body: `${events.join("\n\n")}\n\n` };
}
