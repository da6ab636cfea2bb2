import { existsSync, readFileSync } from 'node:fs';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { expect, it } from 'vitest';
import { parse } from 'yaml';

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
