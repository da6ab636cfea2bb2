import { messageOf } from '../../../game/core/message-of';
import { freeName, IMPORT_KINDS, type ImportKind, kindOf } from '../../../game/profile/imports';
import { checkSize } from '../../../game/profile/shelf';
import type { Host } from '../../platform/host';
import type { Workbench } from '../mode';
import type { Notice } from '../saves/transfer';

const WRONG_KIND =
  'the Workshop takes BulletML patterns (.xml) and characters as one .glb or .fbx file';

/** Stores a copy, never over another file. Gives the name that it has there. */
export async function keepCopy(
  host: Host,
  kind: ImportKind,
  wanted: string,
  bytes: Uint8Array,
): Promise<string> {
  const { files } = await host.listImports(kind);
  const name = freeName(
    wanted,
    files.map((file) => file.name),
  );
  await host.writeImport(kind, name, bytes);
  return name;
}

async function bringOne(host: Host, benches: readonly Workbench[], file: File) {
  try {
    const bench = benches.find(({ kind }) => kind === kindOf(file.name));
    if (!bench) throw new Error(WRONG_KIND);
    checkSize(file.size, IMPORT_KINDS[bench.kind].limitMegabytes);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const objection = await (await bench.load()).objectionTo(file.name, bytes);
    if (objection) return { isKept: false, text: objection };
    const name = await keepCopy(host, bench.kind, file.name, bytes);
    return { isKept: true, text: `${name} is in the Workshop, under ${bench.entry.label}.` };
  } catch (error) {
    return { isKept: false, text: `${file.name}: ${messageOf(error)}.` };
  }
}

/** Checks each file, keeps the good ones, and says how it went. */
export async function bringIn(
  host: Host,
  benches: readonly Workbench[],
  files: readonly File[],
): Promise<Notice> {
  const results = [];
  for (const file of files) results.push(await bringOne(host, benches, file));
  const refused = results.filter(({ isKept }) => !isKept);
  const kept = results.length - refused.length;
  if (results.length === 1)
    return { title: kept ? 'Imported' : 'That file was not imported', text: results[0].text };
  return {
    title: `Imported ${kept} of ${results.length} files`,
    text: refused.map(({ text }) => text).join('\n') || 'They are in the Workshop.',
  };
}
