import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EmbeddedServer } from '../../electron/embedded-server';
import { callNamedServer } from '../../electron/named-server';
import { PAYLOADS } from '../../electron/payloads';
import { callServer } from '../../renderer/platform/call-server';

const HEALTH = { method: 'GET', path: '/api/health' };

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

it('takes only routes of the API from the page', () => {
  const accepts = (path) => PAYLOADS.callServer.safeParse(['', { ...HEALTH, path }]).success;
  expect(['/api/health', '/api/fights/1f-2e/result'].every(accepts)).toBe(true);
  expect(['/', '/api/../admin', '/api/a?b', '@host/api/a', '/api/a\n'].some(accepts)).toBe(false);
});

describe('the embedded server', () => {
  function embed() {
    const children = [];
    const server = new EmbeddedServer(() => {
      children.push(Object.assign(new EventEmitter(), { postMessage: vi.fn(), kill: vi.fn() }));
      return children.at(-1);
    }, vi.fn());
    const answer = (child, call, body) => {
      const [{ id }] = children[child].postMessage.mock.calls[call];
      children[child].emit('message', { kind: 'answer', id, answer: { status: 200, body } });
    };
    return { server, children, answer };
  }

  it('starts at the first call, and gives each call its own answer', async () => {
    const { server, children, answer } = embed();
    expect(children).toHaveLength(0);
    const calls = [server.call(HEALTH), server.call(HEALTH)];
    answer(0, 1, 'second');
    answer(0, 0, 'first');
    expect(await Promise.all(calls)).toMatchObject([{ body: 'first' }, { body: 'second' }]);
    expect(children).toHaveLength(1);
  });

  it('is replaced when it dies or hangs, and the waiting call is told', async () => {
    useFakeTimers();
    const { server, children, answer } = embed();
    const crashed = server.call(HEALTH);
    children[0].emit('exit', 1);
    await expect(crashed).rejects.toThrow("The game's own server stopped.");
    const hung = server.call(HEALTH);
    vi.advanceTimersByTime(30_000);
    await expect(hung).rejects.toThrow('did not answer in time');
    expect(children[1].kill).toHaveBeenCalled();
    const third = server.call(HEALTH);
    children[1].emit('exit', 0);
    answer(2, 0, 'back');
    expect((await third).body).toBe('back');
  });
});

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

function callFromBrowser(address, request) {
  vi.stubGlobal('location', { origin: 'https://games.example' });
  onTestFinished(() => vi.unstubAllGlobals());
  return callServer(address, request);
}

describe.each([
  ['the desktop', (address, request) => callNamedServer(fetch, address, request)],
  ['a browser', callFromBrowser],
])('a named server, from %s,', (_, call) => {
  it('gets the request under its own path, and is heard whatever it answers', async () => {
    const address = await serve(({ url, headers }, response) =>
      response.writeHead(409).end(`${url} ${headers.authorization} ${headers['content-length']}`),
    );
    const request = { method: 'POST', path: '/api/logout', token: 'abc', body: '{}' };
    expect(await call(`${address}/duel/`, request)).toEqual({
      status: 409,
      body: '/duel/api/logout Bearer abc 2',
    });
  });

  it('cannot redirect a request', async () => {
    const seen = [];
    const address = await serve(({ url }, response) => {
      seen.push(url);
      response.writeHead(307, { Location: '/elsewhere' }).end();
    });
    await expect(call(address, HEALTH)).rejects.toThrow('The server cannot be reached.');
    expect(seen).toEqual(['/api/health']);
  });

  it.each(['data:text/plain,a', 'app://soulshift', 'no address'])('is not %s', async (address) => {
    await expect(call(address, HEALTH)).rejects.toThrow('must start with');
  });
});

it('waits only so long for a named server, and reads only so much', async () => {
  const talkative = async () => new Response('x'.repeat(2_000_000));
  await expect(callNamedServer(talkative, 'https://a.example', HEALTH)).rejects.toThrow('too long');
  useFakeTimers();
  const silent = (_url, { signal }) => once(signal, 'abort').then(() => signal.throwIfAborted());
  const call = callNamedServer(silent, 'https://a.example', HEALTH);
  vi.advanceTimersByTime(15_000);
  await expect(call).rejects.toThrow('did not answer in time');
});
