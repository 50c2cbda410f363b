/** Tokens whose issuers give them a shape of their own. */
const ISSUED_TOKEN =
  /(?<![A-Za-z0-9])(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[abeprs]-[\w-]{10,}|xapp-[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35}|(?:ntn|secret|npm|hf|sbp|lin_api|figd|sntry[su]|dop_v1)_[\w-]{30,}|(?:fc|tvly|pplx|ctx7sk)-[\w-]{28,}|eyJ[\w-]{10,500}\.eyJ[\w-]{10,}\.[\w-]{10,})/g;

export const issuedTokensIn = (text: string): string[] => text.match(ISSUED_TOKEN) ?? [];

const SECRET_WORD =
  /(?:key|token|secret|passw(?:or)?d|passphrase|credentials?|authorization|cookie)s?$|^(?:pass|pwd|pat|auth|bearer|sig|signature|dsn|jwt)$/;
/** Every secret word holds one of these, and most names hold none. */
const HINT_OF_A_SECRET = /key|token|secret|pass|credential|auth|cookie|pwd|pat|bearer|sig|dsn|jwt/i;
/** A name that ends in one of these tells about a secret without holding one: `TOKEN_FILE`, `AUTH_MODE`. */
const ABOUT_A_SECRET =
  /^(?:file|path|dir|url|uri|endpoint|id|name|type|mode|method|header|env|var|helper|command|limit|ttl|ms|budget|enabled|scopes?|tokens)$/;

/** Whether a variable, header, flag or parameter of this name holds a secret. */
export function isSecretName(name: string): boolean {
  if (!HINT_OF_A_SECRET.test(name)) return false;
  const words =
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return !ABOUT_A_SECRET.test(words.at(-1) ?? "") && words.some((word) => SECRET_WORD.test(word));
}

export interface Secret {
  value: string;
  /** issued: a known token shape. named: stands where a secret goes. opaque: merely looks random. */
  evidence: "issued" | "named" | "opaque";
  /** The variable, header, flag or parameter that it is given to. */
  name?: string;
}

const URL_PASSWORD = /:\/\/[^\s:/@]{0,200}:([^\s/]{1,500})@/g;
const URL_USER = /:\/\/([^\s:/@]{16,500})@/g;
/** `?key=…`, `TOKEN=…`, `--token …` and `Authorization: Bearer …` inside a longer string. */
const ASSIGNMENT = /(?<![\w.-])(?:([\w.-]{1,100})(?:\\?["'])?(?:=|: ?)|(--[\w-]{1,100}) )(?:\\?["'])?/g;
const ASSIGNED_VALUE = /^(?:(?:Bearer|Basic|Token) +)?(?!-)([^\s&;,"'\\]+)/i;
const OPAQUE = /[A-Za-z0-9+_=-]{20,}/g;
const SCHEME = /^(?:Bearer|Basic|Token|ApiKey) +/i;

/** Random text switches between letters and digits far more often than names and versions do. */
export const looksRandom = (text: string): boolean => (text.match(/[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0) >= 3;

/** What a value gives literally: not its `${VAR}` references, but their defaults. */
const literalParts = (value: string): string[] =>
  value
    .replace(SCHEME, "")
    .replace(/\$\{(?:\w+:-|[A-Z_][A-Z0-9_]*(?::?=|-|:(?![-=?+])))([^}]*)\}?/g, "\0$1\0")
    .split(/\0|\$\{[^}]{0,200}\}|^\$\w+$/);

const named = (value: string, name: string): Secret[] =>
  literalParts(value)
    .filter((part) => part.trim())
    .map((part) => ({ value: part, evidence: "named", name }));

function* secretsInUrls(text: string): Generator<Secret> {
  for (const [, password = ""] of text.matchAll(URL_PASSWORD)) yield* named(password, "password");
  for (const [, user = ""] of text.matchAll(URL_USER)) yield { value: user, evidence: "opaque" };
}

function* assignedSecrets(text: string): Generator<Secret> {
  let covered = 0;
  for (const { 0: head, 1: key, 2: flag = "", index } of text.matchAll(ASSIGNMENT)) {
    // What lies inside one secret's value is not read again, which keeps "key=key=…" linear.
    const start = index + head.length;
    if (start < covered || !isSecretName(key ?? flag)) continue;
    const [whole = "", value = ""] = ASSIGNED_VALUE.exec(text.slice(start)) ?? [];
    covered = start + whole.length;
    yield* named(value, key ?? flag);
  }
}

/** Everything in one string that may be a secret. `name` is the key or flag that the string is given to. */
export function secretsIn(text: string, name = ""): Secret[] {
  // Every string of a project comes here, so each search runs only where it could find something.
  const secrets = issuedTokensIn(text).map((value): Secret => ({ value, evidence: "issued", name }));
  if (isSecretName(name)) for (const secret of named(text, name)) secrets.push(secret);
  if (text.includes("@") && text.includes("://")) for (const secret of secretsInUrls(text)) secrets.push(secret);
  if (HINT_OF_A_SECRET.test(text)) for (const secret of assignedSecrets(text)) secrets.push(secret);
  for (const value of text.match(OPAQUE) ?? []) if (looksRandom(value)) secrets.push({ value, evidence: "opaque" });
  return secrets;
}
