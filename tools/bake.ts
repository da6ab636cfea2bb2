// Paints the Descent's pictures: `npm run bake -- [group | group/name]...`.
// A group is a folder of tools/bake whose index.ts exports PICTURES.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { bundleForPage } from './drive/bundle';
import { CHROMIUM_OPTIONS } from './drive/launch';

const SOURCES = 'tools/bake';
const BAKED = 'renderer/modes/run/descent/baked';

const indexOf = (group: string) => resolve(SOURCES, group, 'index.ts');

/** One bundle, so that the group and the encoder share the kit's canvas. */
async function bundleEasel(group: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'soulshift-bake-'));
  const entry = join(folder, 'easel.js');
  const modules = [indexOf(group), resolve(SOURCES, 'kit/easel-page.ts')];
  try {
    await writeFile(
      entry,
      modules.map((path) => `export * from ${JSON.stringify(path)};`).join(''),
    );
    return await bundleForPage(entry, 'easel');
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function bakeGroup(browser: Browser, group: string, only?: string): Promise<void> {
  if (!existsSync(indexOf(group))) throw new Error(`There is no group called ${group}`);
  const page = await browser.newPage();
  await page.evaluate(await bundleEasel(group));
  const names = await page.evaluate<string[]>('Object.keys(easel.PICTURES)');
  if (only && !names.includes(only)) throw new Error(`${group} has only ${names.join(', ')}`);
  await mkdir(join(BAKED, group), { recursive: true });
  for (const name of only ? [only] : names) {
    const encoded = await page.evaluate<string>(
      `easel.encode(easel.PICTURES[${JSON.stringify(name)}])`,
    );
    const [path, bytes] = [join(BAKED, group, `${name}.webp`), Buffer.from(encoded, 'base64')];
    await writeFile(path, bytes);
    console.log(`Wrote ${path} (${Math.ceil(bytes.length / 1024)} kB)`);
  }
  await page.close();
}

const asked = process.argv.slice(2);
const groups = (await readdir(SOURCES)).filter((group) => existsSync(indexOf(group)));
const browser = await chromium.launch({ ...CHROMIUM_OPTIONS, headless: true });
try {
  for (const target of asked.length > 0 ? asked : groups) {
    const [group, name] = target.split('/');
    await bakeGroup(browser, group, name);
  }
} finally {
  await browser.close();
}
