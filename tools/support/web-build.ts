import { build, type PreviewServer, preview } from 'vite';

/** A fixed port keeps the origin, and so the browser's save, the same from one day to the next. */
const WEB_PORT = 4173;

export async function buildGame(): Promise<void> {
  await build({ logLevel: 'warn' });
}

export async function serveWebBuild(
  port = WEB_PORT,
): Promise<{ url: string; server: PreviewServer }> {
  const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port } });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('The web server did not start');
  return { url, server };
}
