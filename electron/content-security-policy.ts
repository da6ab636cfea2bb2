/** Sent with every `app://` response, and written into the page for the web build. */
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
