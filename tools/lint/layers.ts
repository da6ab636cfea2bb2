// Which folders may import which. `npm run check` holds every source file to this.

import { posix } from 'node:path';

/**
 * A layer may import itself, the layers that it lists, and whatever those may. `*` is a mode: it
 * stands for the same mode on both sides, so no mode imports another and nothing shared imports one.
 */
const LAYERS: Record<string, readonly string[]> = {
  'game/core': [],
  'game/profile': ['game/core'],
  'game/body': ['game/core'],
  'game/*': ['game/profile', 'game/body'],
  'renderer/platform': ['game/profile', 'game/body'],
  'renderer/engine': ['renderer/platform'],
  'renderer/ui': ['renderer/engine'],
  'renderer/shell': ['renderer/ui'],
  'renderer/modes/*': ['renderer/shell', 'game/*'],
  renderer: ['renderer/shell'],
  server: ['game/duel'],
  electron: ['server', 'game/profile'],
};

/** The packages that each top folder must do without. */
const BARRED_PACKAGES: Record<string, RegExp> = {
  game: /^(node:|electron|three|postprocessing|tone|@?preact)/,
  renderer: /^(node:|electron)/,
  server: /^electron/,
};

/** Each source file's import specifiers, by its path from the repository's root. */
export type Imports = ReadonlyMap<string, readonly string[]>;

/** The page's entry alone lists the modes, and knows each by this one file. */
const MANIFEST = /^renderer\/modes\/[^/]+\/manifest$/;

/** The layer that a path is in, with its mode filled in, and the layers that it lists. */
function layerOf(path: string): { readonly name?: string; readonly below: readonly string[] } {
  for (const [layer, below] of Object.entries(LAYERS)) {
    const [name, mode] = new RegExp(`^${layer.replace('*', '([^/]+)')}(?=/)`).exec(path) ?? [];
    if (name) return { name, below: below.map((each) => each.replace('*', mode)) };
  }
  return { below: [] };
}

function reaches(from: string, to: string): boolean {
  const { name, below } = layerOf(from);
  return name === layerOf(to).name || below.some((layer) => reaches(`${layer}/`, to));
}

function targetOf(file: string, specifier: string): string {
  return posix.join(posix.dirname(file), specifier);
}

function mayImport(file: string, specifier: string): boolean {
  if (!specifier.startsWith('.')) return !BARRED_PACKAGES[file.split('/')[0]]?.test(specifier);
  const target = targetOf(file, specifier);
  return reaches(file, target) || (layerOf(file).name === 'renderer' && MANIFEST.test(target));
}

export function layerFaults(imports: Imports): string[] {
  return [...imports].flatMap(([file, specifiers]) =>
    specifiers
      .filter((specifier) => !mayImport(file, specifier))
      .map((specifier) => `${file} may not import ${specifier}`),
  );
}

/** Folders that import each other, directly or by way of others. Imports of types count. */
export function folderCycles(imports: Imports): string[] {
  const uses = new Map<string, Set<string>>();
  for (const [file, specifiers] of imports) {
    const folder = posix.dirname(file);
    const used = specifiers
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => posix.dirname(targetOf(file, specifier)));
    uses.set(folder, new Set([...(uses.get(folder) ?? []), ...used]));
  }
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (folder: string, path: readonly string[]): void => {
    if (path.includes(folder))
      cycles.push([...path.slice(path.indexOf(folder)), folder].join(' imports '));
    else if (!done.has(folder)) {
      for (const used of uses.get(folder) ?? [])
        if (used !== folder) visit(used, [...path, folder]);
      done.add(folder);
    }
  };
  for (const folder of uses.keys()) visit(folder, []);
  return cycles;
}
