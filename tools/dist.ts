import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import { filesUnder } from './support/files';
import { buildGame } from './support/web-build';

const FILE_PRIVILEGE_FUSE_SINCE = 29;
const RESOLVED_CONFIG = 'release/builder-config.json';

function zipWebBuild(): void {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = filesUnder('dist').map((path) => [
    relative('dist', path).replaceAll('\\', '/'),
    readFileSync(path),
  ]);
  writeFileSync(`release/SoulShift-${version}-web.zip`, zipSync(Object.fromEntries(entries)));
}

/** With another runtime standing in for Electron's download, the result is only fit for tests. */
function builderConfig(): object {
  const config = parse(readFileSync('electron-builder.yml', 'utf8'));
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!electronDist) return config;
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8')
    .trim()
    .replace(/^v/, '');
  console.warn(`Packaging with the stand-in Electron ${electronVersion}. Do not ship this build.`);
  if (Number.parseInt(electronVersion, 10) < FILE_PRIVILEGE_FUSE_SINCE) {
    config.electronFuses.grantFileProtocolExtraPrivileges = undefined;
  }
  return { ...config, electronDist, electronVersion };
}

await buildGame();
mkdirSync('release', { recursive: true });
zipWebBuild();
writeFileSync(RESOLVED_CONFIG, JSON.stringify(builderConfig()));
const builder = [
  'node_modules/electron-builder/cli.js',
  '--config',
  RESOLVED_CONFIG,
  '--publish',
  'never',
];
const { status } = spawnSync(process.execPath, [...builder, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
