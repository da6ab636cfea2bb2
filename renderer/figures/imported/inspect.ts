// What can be told of a model file before a loader is let near it. Errors are fit to show.

import * as z from 'zod';
import { parseJson } from '../../../game/core/checked-json';

export const TRIANGLE_LIMIT = 300_000;
/** A file can claim an array that it does not hold, and a loader would make it. */
const ELEMENT_LIMIT = 10 * TRIANGLE_LIMIT;
const GLB_HEADER_BYTES = 20;
const FBX_MAGIC = 'Kaydara FBX Binary';
const FBX_VERSION_AT = 23;
const OLDEST_FBX = 7000;
const COMPRESSIONS: Partial<Record<string, string>> = {
  KHR_draco_mesh_compression: 'Draco',
  EXT_meshopt_compression: 'Meshopt',
  KHR_meshopt_compression: 'Meshopt',
  KHR_texture_basisu: 'KTX2',
};

const gltfSchema = z.object({
  buffers: z.array(z.object({ uri: z.string().optional() })).default([]),
  accessors: z.array(z.object({ count: z.int().min(0) })).default([]),
  extensionsRequired: z.array(z.string()).default([]),
});

function ascii(bytes: Uint8Array, length: number): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

function wordAt(bytes: Uint8Array, offset: number): number {
  if (offset + 4 > bytes.length) throw new Error('it is cut short');
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
}

export function tooManyTriangles(found: string): Error {
  return new Error(
    `it has ${found} triangles, and the limit is ${TRIANGLE_LIMIT.toLocaleString('en')}`,
  );
}

function inspectGlb(bytes: Uint8Array): void {
  const version = wordAt(bytes, 4);
  if (version !== 2) throw new Error(`it is glTF ${version}. Export it as glTF 2, in one GLB file`);
  if (wordAt(bytes, 8) > bytes.length) throw new Error('it is cut short');
  const text = bytes.subarray(GLB_HEADER_BYTES, GLB_HEADER_BYTES + wordAt(bytes, 12));
  const json = parseJson(new TextDecoder().decode(text));
  const parsed = gltfSchema.safeParse('value' in json ? json.value : null);
  if (!parsed.success) throw new Error('it is damaged: its table of contents cannot be read');
  const { buffers, accessors, extensionsRequired } = parsed.data;
  const compression = extensionsRequired.map((name) => COMPRESSIONS[name]).find(Boolean);
  if (compression) throw new Error(`it uses ${compression} compression. Export it without`);
  if (buffers.some(({ uri }) => uri !== undefined && !uri.startsWith('data:')))
    throw new Error('its mesh is in another file, which is never opened. Export it as one GLB');
  if (accessors.some(({ count }) => count > ELEMENT_LIMIT)) throw tooManyTriangles('far too many');
}

/** Goes by what a file holds, and not by its name. */
export function inspect(bytes: Uint8Array): 'glb' | 'fbx' {
  const opening = ascii(bytes, 4096);
  if (bytes.length === 0) throw new Error('it is empty');
  if (opening.startsWith('glTF')) {
    inspectGlb(bytes);
    return 'glb';
  }
  const version = opening.startsWith(FBX_MAGIC)
    ? wordAt(bytes, FBX_VERSION_AT)
    : Number(/FBXVersion:\s*(\d+)/.exec(opening)?.[1]);
  if (Number.isNaN(version)) throw new Error('it is not an FBX or GLB model');
  if (version < OLDEST_FBX)
    throw new Error(`it is FBX ${version / 1000}, which is too old. Export it as FBX 7 or GLB`);
  return 'fbx';
}
