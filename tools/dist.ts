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

/** Applies `-c.a.b=value` here: left to electron-builder, it would merge the YAML in a second time. */
function override(config: object, option: string): void {
  const [path, ...value] = option.slice('-c.'.length).split('=');
  const keys = path.split('.');
  let parent = config as Record<string, unknown>;
  for (const key of keys.slice(0, -1)) {
    parent[key] ??= {};
    parent = parent[key] as Record<string, unknown>;
  }
  parent[keys[keys.length - 1]] = value.join('=');
}

const isOverride = (option: string) => option.startsWith('-c.');
const options = process.argv.slice(2);
const config = builderConfig();
for (const option of options.filter(isOverride)) override(config, option);

await buildGame();
mkdirSync('release', { recursive: true });
zipWebBuild();
writeFileSync(RESOLVED_CONFIG, JSON.stringify(config));
const builder = [
  'node_modules/electron-builder/cli.js',
  '--config',
  RESOLVED_CONFIG,
  '--publish',
  'never',
];
const { status } = spawnSync(
  process.execPath,
  [...builder, ...options.filter((option) => !isOverride(option))],
  { stdio: 'inherit' },
);
process.exitCode = status ?? 1;
