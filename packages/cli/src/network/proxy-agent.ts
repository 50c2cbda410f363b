// undici's proxy agent alone, for Node's own fetch: the whole library would be a fifth of the install.
// These paths are not its public interface, so package.json pins its version.
import connect from "undici/lib/api/api-connect.js";
import Dispatcher from "undici/lib/dispatcher/dispatcher.js";

export { default as EnvHttpProxyAgent } from "undici/lib/dispatcher/env-http-proxy-agent.js";

// The agent opens its tunnels through this method, which undici's entry point would have added.
Object.assign(Dispatcher.prototype, { connect });
