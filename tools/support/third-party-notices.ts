import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^(?:.*[\\/])?node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** From a file of its own or, failing that, from the end of the README. */
function licenceIn(folder: string): string | undefined {
  const read = (pattern: RegExp) => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file ? readFileSync(join(folder, file), 'utf8') : '';
  };
  return read(/^licen[cs]e/i) || /^#+ licen[cs]e\s(.*copyright.*)/ims.exec(read(/^readme/i))?.[1];
}

function noticeFor(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licence = licenceIn(folder);
  if (!licence) throw new Error(`${name} is bundled, but has no licence to ship`);
  return `${name} ${version} (${license})\n\n${licence.trim()}\n`;
}

/** The packages that ship as they are, unbundled. libsql's native builds share its licence. */
export function unbundledPackages(): string[] {
  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries<{ dev?: boolean; optional?: boolean }>(lock.packages)
    .filter(([folder, { dev, optional }]) => folder !== '' && !dev && !optional)
    .map(([folder]) => folder);
}

/** Ships the licence of every package whose code or fonts ended up in the build, and of `more`. */
export function thirdPartyNotices(more: string[] = []): Plugin {
  return {
    name: 'third-party-notices',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      );
      const folders = new Set(sources.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
      const notices = [...folders, ...more].map(noticeFor).sort();
      const source = ['SoulShift includes the following work by others.\n', ...notices].join(
        `\n${'-'.repeat(80)}\n\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'third-party-notices.txt', source });
    },
  };
}
