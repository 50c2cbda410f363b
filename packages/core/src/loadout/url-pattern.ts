import { parseUrl } from "../text/url.ts";
import { matchesWildcard } from "../text/wildcard.ts";

const PATTERN = /^([^:/]+):\/\/([^/?#]*)([^#]*)/;

export const isUrlPattern = (pattern: string): boolean =>
  pattern === "*" || PATTERN.test(pattern) || pattern.startsWith("*");

const plainHost = (host: string): string => host.toLowerCase().replace(/\.(?=:|$)/, "");

/** Whether a policy's `serverUrl` covers an address. A deny entry covers a little more than an allow entry. */
export function matchesUrlPattern(pattern: string, address: string, list: "allow" | "deny"): boolean {
  const url = parseUrl(address);
  const [, scheme, host = "", path = ""] = PATTERN.exec(pattern) ?? [];
  if (!url || scheme === undefined) return matchesWildcard(pattern, address);
  if (!matchesWildcard(`${scheme.toLowerCase()}:`, url.protocol)) return false;

  const defaultPort = url.protocol.endsWith("s:") ? "443" : "80";
  const hosts = url.port ? [url.host] : [url.host, `${url.host}:${defaultPort}`];
  if (!hosts.some((candidate) => matchesWildcard(plainHost(host), plainHost(candidate)))) return false;
  if (path === "" || matchesWildcard(path, url.pathname + url.search)) return true;
  const bare = url.pathname.replace(/\/$/, "");
  return (
    list === "deny" && !path.includes("?") && [bare, `${bare}/`].some((candidate) => matchesWildcard(path, candidate))
  );
}
