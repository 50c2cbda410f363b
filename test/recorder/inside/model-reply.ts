/** A streamed reply of the Messages API: a call of ToolSearch when there is a query, otherwise "ok". */
export function modelReply(model: string | undefined, query: string | undefined): string {
  const [block, delta] = query
    ? [
        { type: "tool_use", id: "toolu_1", name: "ToolSearch", input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify({ query }) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: "ok" },
      ];
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${crypto.randomUUID()}`, type: "message", role: "assistant", model, content: [], usage };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: query ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
}
