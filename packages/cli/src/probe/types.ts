export type Environment = Readonly<Record<string, string | undefined>>;

export interface ProbeTarget {
  baseUrl: string;
  /** A model's full name: aliases such as "opus" are Claude Code's own and never reach a gateway. */
  model: string;
  headers: Readonly<Record<string, string>>;
  /** Where the proxy and certificate variables are read. */
  env: Environment;
}

export type Verdict =
  | "carries"
  | "rejects-beta-header"
  | "rejects-defer-loading"
  | "rejects-tool-reference"
  | "drops-deferral"
  | "drops-tool-reference"
  | "unknown";

export interface Conclusion {
  verdict: Verdict;
  /** One line of evidence, or why it could not tell. */
  reason: string;
}

export interface Step {
  name: string;
  status: number | null;
  inputTokens: number | null;
}

export interface ProbeResult extends Conclusion {
  steps: Step[];
}

/** A refusal blames the request's content. Whatever else goes wrong is a failure, and says nothing of tool search. */
export type Outcome =
  | { kind: "accepted"; inputTokens: number | null }
  | { kind: "refused" | "failed"; problem: string; gatewaySaid?: string };
