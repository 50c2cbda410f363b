import type { Verdict } from "../../packages/cli/src/probe/probe-gateway.ts";
import type { Received } from "./mock-gateway.ts";
import { BETA, defersTools, type ModelRequest, referencedNames } from "./model-api.ts";

export interface UpstreamView {
  saw: string;
  /** The right verdict, judged from the fields that arrived and never from token counts. */
  verdict: Verdict;
}

const PARTS: { name: string; isIn: (request: ModelRequest) => boolean; rejected: Verdict }[] = [
  { name: "beta header", isIn: ({ beta }) => beta.includes(BETA), rejected: "rejects-beta-header" },
  { name: "defer_loading", isIn: defersTools, rejected: "rejects-defer-loading" },
  {
    name: "tool_reference",
    isIn: (request) => referencedNames(request).length > 0,
    rejected: "rejects-tool-reference",
  },
];

/** Judges a gateway by what reached the mock behind it during one probe. */
export function upstreamView(received: readonly Received[]): UpstreamView {
  if (received.length === 0) return { saw: "nothing", verdict: "unknown" };
  const arrived = PARTS.filter(({ isIn }) => received.some(({ request }) => isIn(request))).map(({ name }) => name);
  const saw = arrived.join(", ") || "no part of tool search";

  const refused = received.find(({ status }) => status === 400);
  const culprit = refused && PARTS.findLast(({ isIn }) => isIn(refused.request));
  if (culprit) return { saw: `${saw} (refused)`, verdict: culprit.rejected };
  if (!arrived.includes("defer_loading")) return { saw, verdict: "drops-deferral" };
  return { saw, verdict: arrived.includes("tool_reference") ? "carries" : "drops-tool-reference" };
}
