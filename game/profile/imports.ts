// The files that players bring to the Workshop.

export const IMPORT_KINDS = {
  pattern: { folder: 'patterns', extensions: ['.xml', '.bml'], limitMegabytes: 1 },
  character: { folder: 'characters', extensions: ['.glb', '.fbx'], limitMegabytes: 100 },
} as const;

export type ImportKind = keyof typeof IMPORT_KINDS;
export const IMPORT_KIND_NAMES = Object.keys(IMPORT_KINDS) as ImportKind[];

export interface ImportedFile {
  readonly name: string;
  /** It changes whenever the file does. */
  readonly stamp: string;
}

export interface ImportList {
  /** Where a player can put and edit files. A browser has no such place. */
  readonly folder: string | null;
  readonly files: readonly ImportedFile[];
}

const STEM_CHARACTERS = 50;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

function split(name: string): [stem: string, extension: string] {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot).toLowerCase()];
}

export function kindOf(name: string): ImportKind | undefined {
  const [, extension] = split(name);
  return IMPORT_KIND_NAMES.find((kind) =>
    IMPORT_KINDS[kind].extensions.some((each) => each === extension),
  );
}

/** Whether it can only mean a visible file, of this kind, directly in that kind's folder. */
export function isImportName(kind: ImportKind, name: string): boolean {
  return kindOf(name) === kind && !/^\.|[/\\:\0]/.test(name) && !WINDOWS_DEVICES.test(name);
}

/** A name like `wanted` that every system allows, and that is none of `taken` in any case. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const [whole, extension] = split(wanted);
  const plain = [...whole.replace(/[/\\:*?"<>|\p{C}]/gu, '_').replace(/^[. ]+/, '')]
    .slice(0, STEM_CHARACTERS)
    .join('');
  const stem = !plain || WINDOWS_DEVICES.test(plain) ? `_${plain}` : plain;
  const used = new Set(taken.map((name) => name.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? ` ${copy}` : ''}${extension}`;
    if (!used.has(name.toLowerCase())) return name;
  }
}
