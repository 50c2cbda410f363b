export const MEGABYTE: number = 1024 * 1024;

/** Everything one server sends, noise and stderr included. */
export const MAX_OUTPUT_BYTES: number = 64 * MEGABYTE;
export const MAX_PAGES = 1_000;

/** Pings and other questions that a server asks of the client. */
export const MAX_SERVER_REQUESTS = 1_000;

/** How much of the end of stderr is searched for the reason of a failure. */
export const KEPT_STDERR_BYTES = 16_384;

/** How much of a server's own words an error message repeats. */
export const MAX_QUOTED_CHARACTERS = 300;

/** Claude Code gives a `headersHelper` the same time. */
export const HEADERS_HELPER_TIMEOUT_MS = 10_000;

/** How long a server has to end by itself once it is no longer needed. */
export const CLOSE_GRACE_MS = 200;
