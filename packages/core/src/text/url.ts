export const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

export const isWebUrl = (url: URL | undefined): url is URL => url?.protocol === "https:" || url?.protocol === "http:";

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0|host\.docker\.internal)$/.test(hostname);

/** One spelling for equal addresses, without credentials or query. */
export const canonicalUrl = (url: URL): string => url.origin + url.pathname.replace(/\/$/, "");
