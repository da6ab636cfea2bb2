// What can be told of a model file before a loader is let near it. Errors are fit to show.

import { inspectBinaryFbx } from './inspect-fbx';

const FBX_MAGIC = 'Kaydara FBX Binary';
const FBX_VERSION_AT = 23;
const OLDEST_FBX = 7000;

function ascii(bytes: Uint8Array, length: number): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

function wordAt(bytes: Uint8Array, offset: number): number {
  if (offset + 4 > bytes.length) throw new Error('it is cut short');
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
}

function inspectGlb(bytes: Uint8Array): void {
  const version = wordAt(bytes, 4);
  if (version !== 2) throw new Error(`it is glTF ${version}. Export it as glTF 2, in one GLB file`);
  if (wordAt(bytes, 8) > bytes.length) throw new Error('it is cut short');
}

/** Goes by what a file holds, and not by its name. */
export function inspect(bytes: Uint8Array): 'glb' | 'fbx' {
  const opening = ascii(bytes, 4096);
  if (bytes.length === 0) throw new Error('it is empty');
  if (opening.startsWith('glTF')) {
    inspectGlb(bytes);
    return 'glb';
  }
  const isBinary = opening.startsWith(FBX_MAGIC);
  const version = isBinary
    ? wordAt(bytes, FBX_VERSION_AT)
    : Number(/FBXVersion:\s*(\d+)/.exec(opening)?.[1]);
  if (Number.isNaN(version)) throw new Error('it is not an FBX or GLB model');
  if (version < OLDEST_FBX)
    throw new Error(`it is FBX ${version / 1000}, which is too old. Export it as FBX 7 or GLB`);
  if (isBinary) inspectBinaryFbx(bytes);
  return 'fbx';
}
