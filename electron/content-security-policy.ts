/** Sent with every `app://` response. The desktop page connects to nothing: it asks the bridge. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  // Tone keeps time in a worker that it makes from a blob.
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/**
 * Written into the page. A browser calls Duel's server itself, and a player may name any that is
 * secure or local. On the desktop both policies hold, so this one widens nothing there.
 */
export const PAGE_SECURITY_POLICY = `${CONTENT_SECURITY_POLICY}; connect-src 'self' https: http://localhost:* http://127.0.0.1:*`;
