import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { CONTENT_SECURITY_POLICY } from './content-security-policy';

export const APP_SCHEME = 'app';
export const APP_URL = `${APP_SCHEME}://soulshift/`;

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** Answers a request for `url` from the built page in `root`, and from nowhere else. */
export async function serveAppFile(root: string, url: string): Promise<Response> {
  try {
    const path = join(root, decodeURIComponent(new URL(url).pathname));
    const type = CONTENT_TYPES[extname(path)];
    if (!url.startsWith(APP_URL) || !path.startsWith(root + sep) || !type) {
      return new Response(null, { status: 403 });
    }
    const headers = {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    };
    return new Response(new Uint8Array(await readFile(path)), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}
