/** Room for a `~/.claude.json` of tens of megabytes and for a lock file of 100,000 tools. */
export const MAX_FILE_BYTES: number = 128 * 1024 * 1024;

/** Far above real schemas, and far below the depth at which parsers and validators overflow the stack. */
export const MAX_NESTING = 200;

export const MAX_CATALOG_TOOLS = 100_000;
