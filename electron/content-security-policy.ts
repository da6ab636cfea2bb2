/** A model's textures are unpacked from its own file into such addresses. */
const UNPACKED = 'blob: data:';

const COMMON = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  `img-src 'self' ${UNPACKED}`,
  // Replays are verified in a worker of ours, and Tone keeps time in one that it makes from a blob.
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Sent with every `app://` response. The desktop page reads its own files, and asks the bridge for the rest. */
export const CONTENT_SECURITY_POLICY = `${COMMON}; connect-src 'self' ${UNPACKED}`;

/**
 * Written into the page. A browser calls Duel's server itself, and a player may name any that is
 * secure or local. On the desktop both policies hold, so this one widens nothing there.
 */
export const PAGE_SECURITY_POLICY = `${COMMON}; connect-src 'self' ${UNPACKED} https: http://localhost:* http://127.0.0.1:*`;
