import { connect } from "node:net";
import { expect, test } from "vitest";
import { listen } from "../mcp/fixtures/connections.mjs";
import { proxyFetch } from "./proxy-fetch.ts";

test("is Node's own fetch when nothing is set", () => {
  expect(proxyFetch({ NO_PROXY: "*" })).toBe(fetch);
});

test.each([
  [{}, 1],
  [{ NO_PROXY: "127.0.0.1" }, 0],
])("with a proxy and %j, opens %i tunnels", async (env, expected) => {
  const target = await listen("http", (_, response) => response.setHeader("connection", "close").end("hello"));
  const proxy = await listen("http");
  let tunnels = 0;
  proxy.server.on("connect", (_, socket) => {
    tunnels++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(target.server.address().port, "127.0.0.1")).pipe(socket);
  });
  const send = proxyFetch({ HTTP_PROXY: new URL(proxy.connection.url).origin, ...env });
  expect(await (await send(target.connection.url)).text()).toBe("hello");
  expect(tunnels).toBe(expected);
});
