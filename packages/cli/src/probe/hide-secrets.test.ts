import fc from "fast-check";
import { expect, test } from "vitest";
import { hideSecrets } from "./hide-secrets.ts";

const KEY = "sk-fake-Qm7vX2pL9wTz4Rk8+a/b";

test.each([
  ["whole", KEY],
  ["in JSON", JSON.stringify({ key: KEY })],
  ["in part", KEY.slice(9, 19)],
  ["abbreviated", `sk-...${KEY.slice(-4)}`],
  ["starred", `sk-f******${KEY.slice(-4)}`],
  ["URL-encoded", encodeURIComponent(KEY)],
  ["in base64", btoa(KEY)],
  ["in hex", Buffer.from(KEY).toString("hex")],
  ["spaced by invisible characters", [...KEY].join("\u200b")],
])("hides a key echoed %s", (_, echo) => {
  expect(hideSecrets(`Bearer ${echo} is wrong`, [`Bearer ${KEY}`])).toBe("Bearer [hidden] is wrong");
});

test("keeps an ordinary message, on one printable line", () => {
  const text = "\u001b[31mNo model\u0007\nclaude-haiku-4-5-20251001";
  expect(hideSecrets(text, [KEY, ""])).toBe("No model claude-haiku-4-5-20251001");
});

test("never shows a secret, wherever it stands", () => {
  const secrets = fc.stringMatching(/^[A-Z0-9_-]{4,40}$/);
  const property = fc.property(secrets, fc.string(), fc.nat(4100), (secret, before, padding) => {
    const line = hideSecrets(`${" ".repeat(padding)}${before}${secret}${before}`, [secret]);
    expect(line).not.toContain(secret.slice(0, 8));
  });
  fc.assert(property, { seed: 1 });
});
