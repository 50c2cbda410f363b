import { MODEL } from "./model-api.ts";

/** A gateway's home and working folder inside the sandbox, emptied before each start. */
export const HOME = "/home/gateway";
export const PORT = 4100;
export const FAKE_KEY = "sk-not-a-real-key";

/** With the newest Hono server in its range, Portkey answers every streamed request with a 500. */
const OLDER_HONO = ["@hono/node-server@1.13.5", "@hono/node-ws@1.2.0"];

export interface Mode {
  name: string;
  /** Files to write in the gateway's home folder. */
  files?: Record<string, string>;
  /** Sent with each request. */
  headers?: Record<string, string>;
}

export interface RealGateway {
  name: string;
  version: string;
  install: (folder: string) => string[];
  start: (folder: string) => string[];
  env?: Record<string, string>;
  modes: (upstream: string) => Mode[];
}

export const GATEWAYS: RealGateway[] = [
  {
    ...fromNpm("@musistudio/claude-code-router", "2.0.0", ["dist/cli.js", "start"]),
    modes: (upstream) => [
      routerMode("Anthropic upstream", `${upstream}/v1/messages`, ["Anthropic"]),
      routerMode("OpenAI-style upstream", `${upstream}/v1/chat/completions`, []),
    ],
  },
  {
    ...fromNpm("@portkey-ai/gateway", "1.15.2", ["build/start-server.js", `--port=${PORT}`, "--headless"], OLDER_HONO),
    modes: (upstream) => [
      portkeyMode("Anthropic upstream", "anthropic", upstream),
      portkeyMode("OpenAI-style upstream", "openai", upstream),
    ],
  },
  {
    ...liteLlm("1.82.6"),
    modes: (upstream) => [
      liteLlmMode("Anthropic upstream", "anthropic", upstream),
      liteLlmMode("OpenAI-style upstream", "hosted_vllm", `${upstream}/v1`),
    ],
  },
];

function fromNpm(
  name: string,
  version: string,
  [script = "", ...args]: string[],
  pins: string[] = [],
): Omit<RealGateway, "modes"> {
  const packages = [`${name}@${version}`, ...pins];
  return {
    name,
    version,
    install: (folder) => ["npm", "install", "--ignore-scripts", "--no-audit", "--prefix", folder, ...packages],
    start: (folder) => [process.execPath, `${folder}/node_modules/${name}/${script}`, ...args],
  };
}

function liteLlm(version: string): Omit<RealGateway, "modes"> {
  const proxyNeeds = `python=3.12 fastapi uvicorn uvloop websockets backoff orjson apscheduler pyjwt cryptography
    pynacl python-multipart pyyaml rich email-validator boto3`.split(/\s+/);
  const packages = [`litellm=${version}`, ...proxyNeeds];
  return {
    name: "litellm",
    version,
    install: (folder) => ["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages],
    start: (folder) => [`${folder}/bin/litellm`, "--config=config.yaml", "--host=127.0.0.1", `--port=${PORT}`],
    env: { LITELLM_LOCAL_MODEL_COST_MAP: "True", PYTHONPATH: HOME },
  };
}

function routerMode(name: string, url: string, use: string[]): Mode {
  const provider = { name: "mock", api_base_url: url, api_key: FAKE_KEY, models: [MODEL], transformer: { use } };
  const config = { PORT, APIKEY: FAKE_KEY, LOG: false, Providers: [provider], Router: { default: `mock,${MODEL}` } };
  return { name, files: { ".claude-code-router/config.json": JSON.stringify(config) } };
}

function portkeyMode(name: string, provider: string, upstream: string): Mode {
  return { name, headers: { "x-portkey-provider": provider, "x-portkey-custom-host": `${upstream}/v1` } };
}

function liteLlmMode(name: string, provider: string, url: string): Mode {
  const model = {
    model_name: MODEL,
    litellm_params: { model: `${provider}/${MODEL}`, api_base: url, api_key: FAKE_KEY },
  };
  // The proxy imports fastapi-sso for its admin pages' sign-in alone, so an empty module stands in for it.
  const emptyModule = "def __getattr__(name): return object\n";
  const files = {
    "config.yaml": JSON.stringify({ model_list: [model] }),
    "fastapi_sso/sso/base.py": emptyModule,
    "fastapi_sso/sso/microsoft.py": emptyModule,
  };
  return { name, files };
}
