const CREDENTIALS = new Set(
  `ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN ANTHROPIC_CUSTOM_HEADERS CLAUDE_CODE_OAUTH_TOKEN AWS_BEARER_TOKEN_BEDROCK
  AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AZURE_CLIENT_SECRET NPM_TOKEN NODE_AUTH_TOKEN HTTPS_PROXY`.split(/\s+/),
);

/** Whether Claude Code refuses to send this variable's value to a remote server. */
export const isGuardedCredential = (name: string): boolean => CREDENTIALS.has(name.toUpperCase());
