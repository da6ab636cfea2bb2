import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { Arch } from 'electron-builder';

/** @type {Record<string, string>} */
const TOOLCHAINS = { linux: '-gnu', win32: '-msvc', darwin: '' };

/**
 * npm installs only this machine's build of libsql, but an arm64 Mac packages for x64 too.
 * @param {{ electronPlatformName: string, arch: Arch }} context
 */
export default function installLibsqlBuild({ electronPlatformName: system, arch }) {
  const name = `@libsql/${system}-${Arch[arch]}${TOOLCHAINS[system]}`;
  if (existsSync(`node_modules/${name}/index.node`)) return;
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const version = packages[`node_modules/${name}`]?.version;
  if (!version) throw new Error(`There is no ${name}, which Duel's server needs on this target`);
  execSync(`npm install --include=dev --no-save --force ${name}@${version}`, { stdio: 'inherit' });
}
