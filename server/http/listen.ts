import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { clientAddress } from '../addresses';
import { Verifier } from '../verifier';
import { VerifyThreads } from '../verify-threads';
import { type AppOptions, createApp } from './app';
import type { AppEnv } from './middleware';

/** How long a proxy gets to see that a copy is closing, and to stop sending it requests. */
const NOTICE_MS = 3000;
/** How long requests that are under way get to finish, once the server is closing. */
const CLOSING_MS = 15_000;
/** These end a request that trickles in. One that falls silent is ended sooner, as it is read. */
const ARRIVAL_LIMITS = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 1000,
};

export interface ListenOptions extends Omit<AppOptions, 'isPersonal' | 'verifier'> {
  readonly host: string;
  /** With 0, the system picks one. */
  readonly port: number;
  /** The web build. */
  readonly webFolder: string;
  /** Every connection is a proxy's, which names the client in X-Forwarded-For. */
  readonly trustsProxy?: boolean;
}

export interface Listening {
  /** Ends in a slash. */
  readonly url: string;
  /** Closes the database too. */
  close(): Promise<void>;
}

/** Without a web build, it serves the API alone. */
function createSite(options: AppOptions, root: string, isClosing: () => boolean): Hono<AppEnv> {
  const site = new Hono<AppEnv>()
    .use(async (context, next) => {
      await next();
      context.header('X-Content-Type-Options', 'nosniff');
    })
    .route('/', createApp(options))
    .get('/ready', (context) => context.body(null, isClosing() ? 503 : 200))
    .get('*', async (context, next) => {
      await next();
      // An asset's name changes with its content.
      const isLasting = context.res.ok && context.req.path.startsWith('/assets/');
      context.header('Cache-Control', isLasting ? 'max-age=31536000, immutable' : 'no-cache');
    });
  return existsSync(root) ? site.get('*', serveStatic({ root })) : site;
}

/** Serves the API and the web build on one port. */
export async function listen(options: ListenOptions): Promise<Listening> {
  const threads = new VerifyThreads();
  const verifier = new Verifier(threads);
  let isClosing = false;
  const site = createSite({ ...options, verifier }, options.webFolder, () => isClosing);
  const listener = getRequestListener((request, { incoming }) =>
    site.fetch(request, { address: clientAddress(incoming, options.trustsProxy ?? false) }),
  );
  const server = createServer(ARRIVAL_LIMITS, listener);
  await once(server.listen(options.port, options.host), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`,
    async close() {
      isClosing = true;
      if (options.trustsProxy) await sleep(NOTICE_MS);
      const timer = setTimeout(() => server.closeAllConnections(), CLOSING_MS);
      await once(server.close(), 'close');
      clearTimeout(timer);
      await threads.close();
      await options.database.close();
    },
  };
}
