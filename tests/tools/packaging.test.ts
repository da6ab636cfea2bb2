import { existsSync, readFileSync } from 'node:fs';
import AppImageTarget from 'app-builder-lib/out/targets/appimage/AppImageTarget';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { DEBIAN_PACKAGES } from '../../tools/packaging/system-libraries.mjs';
import { DOWNLOADER_NODE, nodeAdvice } from '../../tools/support/electron-binary';

const config = parse(readFileSync('electron-builder.yml', 'utf8'));
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });

it("passes electron-builder's own validation, which a misspelling fails", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, nsis: { oneClik: false } })).rejects.toThrow();
});

it('has an icon for each system', () => {
  for (const system of ['win', 'mac', 'linux']) expect(existsSync(config[system].icon)).toBe(true);
});

it('keeps the name that fixes the save folder, and keeps saves on uninstall', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).productName).toBe('SoulShift');
  expect(config).toMatchObject({
    productName: 'SoulShift',
    nsis: { deleteAppDataOnUninstall: false },
  });
});

it('makes an AppImage that needs no FUSE 2, and whose desktop entry keeps the sandbox', async () => {
  const packager = { config, platformSpecificBuildOptions: config.linux, appInfo: {} };
  const helper = { computeDesktopEntry: async (_options, command) => command };
  const Target = AppImageTarget.default ?? AppImageTarget;
  expect(await new Target('', packager, helper, '').desktopEntry.value).toBe('AppRun %U');
  expect(config.toolsets.appimage).toMatch(/^[1-9]/);
});

it('has the deb depend on every library that Electron imports, under its t64 name first', () => {
  const needed = ['libasound2t64 | libasound2', 'libgbm1', ...Object.values(DEBIAN_PACKAGES)];
  expect(config.deb?.depends).toEqual(expect.arrayContaining(needed));
});

it("names the Node that Electron's downloader asks for, in the docs and when it fails", () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(packages['node_modules/@electron/get'].engines.node).toBe(`>=${DOWNLOADER_NODE}.0`);
  expect(readFileSync('docs/development.md', 'utf8')).toContain(DOWNLOADER_NODE);
  const advised = ['20.19.0', '22.9.0', '22.12.0', '24.0.0'].filter(nodeAdvice);
  expect(advised).toEqual(['20.19.0', '22.9.0']);
});
