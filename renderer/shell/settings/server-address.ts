const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:\/\//i;
const LOOPBACK = /^(localhost|127\.0\.0\.1)([:/]|$)/i;

/** One spelling for each server, since sign-ins are kept by address. Null if it is no address. */
export function tidyAddress(typed: string): string | null {
  const text = typed.trim();
  if (text === '') return '';
  if (/\s/.test(text)) return null;
  // A password goes there, so only this machine is assumed to be plain HTTP.
  const scheme = LOOPBACK.test(text) ? 'http' : 'https';
  try {
    const url = new URL(HAS_SCHEME.test(text) ? text : `${scheme}://${text}`);
    const hasExtras = url.username || url.password || url.search || url.hash;
    if (hasExtras || !/^https?:$/.test(url.protocol)) return null;
    return url.origin + url.pathname.replace(/\/+$/, '');
  } catch {
    return null;
  }
}
