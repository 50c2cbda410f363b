// Probes one installed gateway in each of its modes. real.ts starts this inside its sandbox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { credentialHeaders } from "../../packages/cli/src/probe/credentials.ts";
import { probeGateway, type Verdict } from "../../packages/cli/src/probe/probe-gateway.ts";
import { type Fault, FAULTS } from "./faults.ts";
import { startMockGateway } from "./mock-gateway.ts";
import { MODEL } from "./model-api.ts";
import { FAKE_KEY, GATEWAYS, HOME, type Mode, PORT, type RealGateway } from "./real-gateways.ts";
import { upstreamView } from "./upstream-view.ts";

const BASE_URL = `http://127.0.0.1:${PORT}`;
const START_SECONDS = 180;
const REFUSALS: Fault[] = ["rejects-beta-header", "rejects-defer-loading", "rejects-tool-reference"];

const [name, folder = ""] = process.argv.slice(2);
const gateway = GATEWAYS.find((candidate) => candidate.name === name);
if (!gateway || Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Start this through real.ts.");

let upstreamFault: Fault | undefined;
const upstream = await startMockGateway({
  intercept: (request) => upstreamFault && FAULTS[upstreamFault].intercept?.(request),
});
const verdicts: Verdict[] = [];
for (const mode of gateway.modes(upstream.url)) {
  const title = `${gateway.name} ${gateway.version}, ${mode.name}`;
  await whileRunning(gateway, mode, async () => {
    const verdict = await check(title, mode, undefined);
    verdicts.push(verdict);
    // A gateway that carries everything must also let its upstream's refusals be told apart.
    if (verdict === "carries") for (const fault of REFUSALS) await check(`${title} that ${fault}`, mode, fault);
  });
}
await upstream.close();
if (verdicts.every((verdict) => verdict === "unknown")) throw new Error(`${gateway.name} worked in no mode.`);

async function check(title: string, mode: Mode, fault: Fault | undefined): Promise<Verdict> {
  upstreamFault = fault;
  const headers = { ...credentialHeaders({ ANTHROPIC_API_KEY: FAKE_KEY }).headers, ...mode.headers };
  const target = { baseUrl: BASE_URL, model: MODEL, headers, env: {} };
  const { verdict, reason } = await probeGateway(target, { timeoutMs: 120_000 });
  const view = upstreamView(upstream.received.splice(0));
  const mismatch = verdict === view.verdict ? "" : ` (MISMATCH: should be ${view.verdict})`;
  if (mismatch) process.exitCode = 1;
  console.log(
    `${title}\n  verdict       ${verdict}${mismatch}\n  reason        ${reason}\n  upstream saw  ${view.saw}`,
  );
  return verdict;
}

async function whileRunning({ start, env }: RealGateway, mode: Mode, work: () => Promise<void>): Promise<void> {
  layOutHome(mode.files ?? {});
  const [command = "", ...args] = start(folder);
  const child = spawn(command, args, { cwd: HOME, env: { HOME, ...env }, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  let errors = "";
  child.stderr.on("data", (chunk: Buffer) => (errors += chunk.toString()));
  try {
    for (let waited = 0; !(await fetch(BASE_URL).catch(() => false)); waited++) {
      if (child.exitCode !== null || waited > START_SECONDS) throw new Error(`${command} did not start.\n${errors}`);
      await sleep(1000);
    }
    await work();
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
}

function layOutHome(files: Record<string, string>): void {
  rmSync(HOME, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), content);
  }
  mkdirSync(HOME, { recursive: true });
}
