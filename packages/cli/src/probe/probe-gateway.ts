import { addressOf } from "./address.ts";
import { type ProbeRequest, probeRequests } from "./requests.ts";
import { type Send, sender } from "./send.ts";
import type { Conclusion, Outcome, ProbeResult, ProbeTarget, Step, Verdict } from "./types.ts";
import { weigh } from "./weigh.ts";

export { MAX_INPUT_TOKENS, MAX_OUTPUT_TOKENS, MAX_REQUESTS } from "./requests.ts";
export type { ProbeResult, ProbeTarget, Verdict } from "./types.ts";

type Setback = Exclude<Outcome, { kind: "accepted" }>;

/** Finds out what a gateway does with tool search. `timeoutMs` covers all requests together. */
export async function probeGateway(target: ProbeTarget, options: { timeoutMs: number }): Promise<ProbeResult> {
  const address = addressOf(target);
  if (typeof address === "string") return { verdict: "unknown", reason: address, steps: [] };
  const send = sender(target, address, options.timeoutMs);
  const steps: Step[] = [];
  const conclusion = await examine(async (request) => {
    const outcome = await send(request);
    const inputTokens = outcome.kind === "accepted" ? outcome.inputTokens : null;
    steps.push({ name: request.name, status: outcome.status, inputTokens });
    return outcome;
  });
  return { ...conclusion, steps };
}

async function examine(send: Send): Promise<Conclusion> {
  const requests = probeRequests();
  const control = await send(requests.control);
  if (control.kind !== "accepted") return couldNotTell(requests.control, control);

  const features: { request: ProbeRequest; twin: ProbeRequest; verdict: Verdict }[] = [
    { request: requests.betaHeader, twin: requests.withoutBetaHeader, verdict: "rejects-beta-header" },
    { request: requests.deferLoading, twin: requests.withoutDeferLoading, verdict: "rejects-defer-loading" },
    { request: requests.toolReference, twin: requests.withoutToolReference, verdict: "rejects-tool-reference" },
  ];
  const counts: (number | null)[] = [];
  for (const { request, twin, verdict } of features) {
    const outcome = await send(request);
    if (outcome.kind === "failed") return couldNotTell(request, outcome);
    if (outcome.kind === "accepted") {
      counts.push(outcome.inputTokens);
      continue;
    }
    // A spent budget is a 400 too, so the feature is blamed only if the same request passes without it.
    const without = await send(twin);
    if (without.kind !== "accepted") return couldNotTell(twin, without);
    return { verdict, reason: `Adding "${request.name}" to a working request gets ${describe(outcome)}` };
  }

  const [upfront = null, deferred = null, referenced = null] = counts;
  const weighed = weigh({ control: control.inputTokens, upfront, deferred, referenced });
  if (weighed.verdict === "drops-deferral") return confirmDrop(weighed, requests.allDeferred, send);
  if (weighed.verdict === "drops-tool-reference") return confirmDrop(weighed, requests.danglingReference, send);
  return weighed;
}

/** A gateway that forwards everything but estimates usage itself has the counts of one that drops a field. */
async function confirmDrop(suspected: Conclusion, invalid: ProbeRequest, send: Send): Promise<Conclusion> {
  const outcome = await send(invalid);
  if (outcome.kind === "accepted") return suspected;
  if (outcome.kind === "failed") return couldNotTell(invalid, outcome);
  const doubt = "Yet the field is read behind the gateway, so these counts may be its own estimates.";
  return { verdict: "unknown", reason: `${suspected.reason} ${doubt}` };
}

function couldNotTell(request: ProbeRequest, setback: Setback): Conclusion {
  return { verdict: "unknown", reason: `The request "${request.name}" failed: ${describe(setback)}` };
}

function describe({ problem, gatewaySaid }: Setback): string {
  return gatewaySaid ? `${problem}: ${gatewaySaid}` : `${problem}.`;
}
