import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { portToPlayOn, serveForPlay } from '../../tools/support/web-build';
import { startSite } from './support/site';

it('the browser version stays on its port, and says what holds it', async () => {
  const other = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  await expect(serveForPlay(port)).rejects.toThrow(
    new RegExp(
      `^Port ${port} is taken by another program \\(.+, process ${process.pid}\\)\\.\\n.*npm run web -- --port`,
    ),
  );
});

it('it knows when the holder is SoulShift', async () => {
  const { url } = await startSite();
  await expect(serveForPlay(Number(new URL(url).port))).rejects.toThrow(
    `SoulShift itself, which you can play at ${url}`,
  );
});

it("its port is 4173 unless one is chosen, even among Electron's arguments", () => {
  expect(portToPlayOn([])).toBe(4173);
  expect(portToPlayOn(['--dev', '--port', '4174', '--user-data-dir=here'])).toBe(4174);
  expect(() => portToPlayOn(['--port', 'eighty'])).toThrow('--port takes a whole number');
});
