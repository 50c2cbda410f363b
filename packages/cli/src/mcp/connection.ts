type Strings = Readonly<Record<string, string>>;

export interface StdioConnection {
  type: "stdio";
  command: string;
  args: readonly string[];
  /** The child's whole environment. */
  env: Strings;
  cwd: string;
}

export interface HeadersHelper {
  command: string;
  env: Strings;
  cwd: string;
}

export interface RemoteConnection {
  type: "http" | "sse" | "ws";
  url: string;
  headers: Strings;
  headersHelper?: HeadersHelper;
}

export type Connection = StdioConnection | RemoteConnection;
