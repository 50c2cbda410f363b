const TEMPLATES = [
  /<(?:your|my|insert|enter|replace|path|token|api|key|project|personal|access)[\w ./-]{0,60}>/i,
  /<[A-Z][A-Z_-]{2,60}>/,
  /(?<![a-z0-9])your[-_][\w-]{1,60}/i,
  /[\\/]path[\\/]to[\\/]/i,
  /\b(?:change|replace)[-_]?(?:me|this|with\w{0,40})\b/i,
  /\b(?:insert|paste|enter|add|put)[-_ ][\w -]{0,40}here\b/i,
  /(?<![a-z0-9])x{6,}(?![a-z0-9])/i,
];

/** The part of a value that a README left for the reader to fill in. */
export function templateIn(text: string): string | undefined {
  for (const template of TEMPLATES) {
    const [found] = template.exec(text) ?? [];
    if (found) return found;
  }
  return undefined;
}
