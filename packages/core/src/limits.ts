const MEGABYTE = 1024 * 1024;

/** Room for a `~/.claude.json` of tens of megabytes, and for a lock file of 100,000 tools. */
export const maxMegabytes = (file: string): number => (file.endsWith("loadlint.lock.json") ? 384 : 128);
export const maxBytes = (file: string): number => maxMegabytes(file) * MEGABYTE;

/** Far above real schemas, and far below the depth at which parsers and validators overflow the stack. */
export const MAX_NESTING = 200;

export const MAX_CATALOG_TOOLS = 100_000;
