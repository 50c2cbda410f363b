import { below } from "loadlint";

/** @type {import("loadlint").Rule<{ domain: string }>} */
export const approvedHosts = {
  name: "acme/approved-hosts",
  summary: "A remote server is on the company's domain.",
  level: "error",
  preset: "recommended",
  options: { domain: "acme.example" },
  *check({ loadout, options: { domain } }) {
    for (const { name, place, status, expanded } of loadout.servers) {
      if (status !== "loaded" || !expanded || expanded.type === "stdio" || !URL.canParse(expanded.url)) continue;
      const { hostname } = new URL(expanded.url);
      // A host that a variable fills in cannot be judged from the files.
      if (hostname.includes("$") || hostname === "localhost" || `.${hostname}`.endsWith(`.${domain}`)) continue;
      yield {
        place: below(place, "url"),
        server: name,
        problem: `This server is on ${hostname}, outside ${domain}.`,
        remedy: "Use the company's proxy for it, or add an ignore with the reason.",
      };
    }
  },
};
