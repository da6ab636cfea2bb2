import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { unzipSync } from 'fflate';
import { parse } from 'yaml';
import { startDebuggable } from '../../tools/drive/attach';
import { keyboardController } from '../../tools/drive/controllers';
import { confirmIntoFight } from '../../tools/drive/into-fight';
import { gameArguments } from '../../tools/drive/launch';
import { verifyNewestReplay } from '../../tools/drive/replays';
import afterPack from '../../tools/packaging/after-pack.mjs';
import { signUpThroughBridge } from '../../tools/support/bridge-sign-up';
import { fixture, saveWith } from '../support/saves';
import { goThroughDuel } from './support/duel-journey';
import { expect, SAVE_FILE, test, webUrl } from './support/fixtures';
import { winFight } from './support/win';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
/** These rewrite the build that every other test runs, so they are left until those are over. */
const REBUILDS = { tag: '@rebuilds' };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

async function playFight(data, command, args, cwd) {
  data.write(SAVE_FILE, saveWith({ upgrades: { sentry: { atk: 70 } } }));
  const app = startDebuggable(command, [...args, ...gameArguments(data.path)], cwd);
  try {
    const page = await app.attach();
    await confirmIntoFight(page, keyboardController(page));
    await winFight(page, keyboardController(page));
    expect(data.json(SAVE_FILE).profile.xp).toBe(34);
    expect((await signUpThroughBridge(page)).status).toBe(201);
    expect(await verifyNewestReplay(page)).toContain('it is verified');
  } finally {
    await app.stop();
  }
}

test.describe('what npm run dist makes', REBUILDS, () => {
  test.beforeAll(() => {
    execFileSync('npm', ['run', 'dist', '--', '--linux', 'tar.gz', '-c.compression=store']);
  });

  test('the tar.gz, unpacked elsewhere, plays a battle and a duel', async ({ scratch, data }) => {
    const archive = readdirSync('release').find(
      (name) => name.includes(version) && name.endsWith('.tar.gz'),
    );
    execFileSync('tar', [
      '-xzf',
      resolve('release', archive),
      '-C',
      scratch,
      '--strip-components=1',
    ]);
    const notices = readFileSync(join(scratch, 'resources/third-party-notices.txt'), 'utf8');
    for (const name of ['three', 'tone', 'zod', 'preact', '@fontsource/saira', '@fortawesome'])
      expect(notices).toContain(`\n${name}`);
    const server = readFileSync(join(scratch, 'resources/third-party-notices-server.txt'), 'utf8');
    for (const name of ['hono', 'kysely', 'libsql', 'detect-libc'])
      expect(server).toContain(`\n${name}`);
    expect(readdirSync(join(scratch, 'resources/app.asar.unpacked/node_modules/@libsql'))).toEqual([
      `linux-${process.arch}-gnu`,
    ]);
    expect(readFileSync(join(scratch, 'README.txt'), 'utf8')).toContain(
      'chmod 4755 chrome-sandbox',
    );
    await playFight(data, join(scratch, 'soulshift'), [], scratch);
    data.write(SAVE_FILE, saveWith({}));
    await goThroughDuel('keyboard', async () => {
      const app = startDebuggable(join(scratch, 'soulshift'), gameArguments(data.path), scratch);
      return { page: await app.attach(), quit: () => app.stop() };
    });
  });

  test('packaging would fail if the deb left out a library that the app imports', () => {
    const { deb } = parse(readFileSync('electron-builder.yml', 'utf8'));
    const config = { deb: { depends: deb.depends.filter((name) => !/asound|gbm/.test(name)) } };
    const built = { appOutDir: 'release/linux-unpacked', electronPlatformName: 'linux' };
    expect(() => afterPack({ ...built, packager: { config } })).toThrow(
      /:\n {2}soulshift needs libgbm\.so\.1\n {2}soulshift needs libasound\.so\.2\nShip/,
    );
  });

  test('the web zip runs from a sub-path, and asks for nothing else', async ({ page }) => {
    const files = unzipSync(readFileSync(`release/SoulShift-${version}-web.zip`));
    const server = createServer(({ url }, response) => {
      const file = files[url.replace('/games/42/', '')];
      response.writeHead(file ? 200 : 404, { 'Content-Type': TYPES[extname(url)] ?? '' }).end(file);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const base = `http://127.0.0.1:${server.address().port}/games/42/`;
    const strays = [];
    page.on(
      'request',
      (request) =>
        !request.url().includes(base) &&
        !request.url().startsWith('blob:') &&
        strays.push(request.url()),
    );
    page.on('response', (response) => !response.ok() && strays.push(response.url()));
    await page.goto(`${base}index.html`);
    await confirmIntoFight(page, keyboardController(page));
    server.close();
    expect(strays).toEqual([]);
  });
});

test('npm start works first in a fresh clone, and falls back to a browser', async ({
  scratch,
  data,
  page,
}) => {
  test.slow();
  const clone = join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', `file://${resolve('.')}`, clone]);
  expect(existsSync(join(clone, 'node_modules'))).toBe(false);
  await playFight(data, 'npm', ['start', '--'], clone);

  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: join(scratch, 'nowhere') };
  const start = spawn('npm', ['start'], { cwd: clone, env, detached: true });
  try {
    let output = '';
    for await (const line of createInterface(start.stdout)) {
      output += `${line}\n`;
      if (line.includes('http://')) break;
    }
    expect(output).toContain('The desktop window cannot open: there is no Electron at');
    await page.goto(/http:\/\/127\.0\.0\.1\S+/.exec(output)[0]);
    await confirmIntoFight(page, keyboardController(page));
    expect(await page.evaluate(async () => (await fetch('/api/fighter')).status)).toBe(401);
  } finally {
    process.kill(-start.pid);
  }
});

test('npm run dev opens the game from source, in dev mode', REBUILDS, async ({ data }) => {
  data.write('replays/soulshift-replay-1.json', fixture('golden/blade.json'));
  const app = startDebuggable('npm', ['run', 'dev', '--', '--', ...gameArguments(data.path)]);
  try {
    const page = await app.attach();
    await confirmIntoFight(page, keyboardController(page));
    await page.keyboard.press('F3');
    await expect(page.locator('.debug')).toContainText('seed');
    expect(page.url()).toMatch(/^http:\/\/(localhost|127\.0\.0\.1):/);
    expect((await signUpThroughBridge(page)).status).toBe(201);
    expect(await verifyNewestReplay(page)).toContain('it is verified');
  } finally {
    await app.stop();
  }
});

test(
  'npm start gives the cure when Electron stops on its sandbox helper',
  REBUILDS,
  async ({ scratch }) => {
    const complaint = 'The SUID sandbox helper binary was found, but is not configured correctly.';
    writeFileSync(join(scratch, 'electron'), `#!/bin/sh\necho '${complaint}' >&2\nexit 133`, {
      mode: 0o755,
    });
    const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: scratch };
    const start = spawn('npm', ['start'], { env, detached: true });
    const lines = [];
    for await (const line of createInterface(start.stdout)) {
      lines.push(line.trim());
      if (line.includes('cannot open')) break;
    }
    process.kill(-start.pid);
    const helper = `'${scratch}/chrome-sandbox'`;
    expect(lines).toContain(`sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`);
  },
);

test('when Electron asks which client certificate to send, it is told none', async ({ launch }) => {
  const { app } = await launch();
  const calls = await app.evaluate(({ app, webContents }) => {
    const [contents] = webContents.getAllWebContents();
    const calls = [];
    const event = { preventDefault: () => calls.push('prevented') };
    app.emit('select-client-certificate', event, contents, 'localhost', [{}], (...chosen) =>
      calls.push(chosen),
    );
    return calls;
  });
  expect(calls).toEqual(['prevented', []]);
});

test("the app's own server starts late, opens no port, and comes back if it dies", async ({
  launch,
}) => {
  const { app, page } = await launch();
  const serverIds = async () =>
    (await app.evaluate(({ app }) => app.getAppMetrics()))
      .filter(({ name }) => name === 'Duel server')
      .map(({ pid }) => pid);
  expect(await serverIds()).toEqual([]);
  expect((await signUpThroughBridge(page)).status).toBe(201);

  const [id] = await serverIds();
  const sockets = execFileSync('ss', ['--listening', '--tcp', '--udp', '--processes']).toString();
  expect(sockets).toContain(`pid=${app.process().pid},`);
  expect(sockets).not.toContain(`pid=${id},`);
  process.kill(id, 'SIGKILL');
  await expect.poll(serverIds).toEqual([]);
  expect((await signUpThroughBridge(page)).status).toBe(409);
});

test('the app reaches a named server through the bridge, and in no other way', async ({
  launch,
  data,
}) => {
  const { page } = await launch();
  expect((await signUpThroughBridge(page, webUrl())).status).toBe(201);
  expect(existsSync(join(data.path, 'duel'))).toBe(false);
  const fetched = page.evaluate((url) => fetch(`${url}api/health`), webUrl());
  await expect(fetched).rejects.toThrow('Failed to fetch');
});
