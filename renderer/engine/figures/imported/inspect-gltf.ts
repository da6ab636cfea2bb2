import * as z from 'zod';
import { checkLimit, LIMITS, Refusal, sumOf } from './limits';

const MEGABYTE = 1024 * 1024;
/** A matrix is the largest kind of element, and no component is larger than a float. */
const ELEMENT_BYTES: Partial<Record<string, number>> = { SCALAR: 4, VEC2: 8, VEC3: 12, VEC4: 16 };
const MATRIX_BYTES = 64;
const COMPRESSIONS: Partial<Record<string, string>> = {
  KHR_draco_mesh_compression: 'Draco',
  EXT_meshopt_compression: 'Meshopt',
  KHR_meshopt_compression: 'Meshopt',
  KHR_texture_basisu: 'KTX2',
};

const whole = z.int().min(0);
const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape)).default([]);

const gltfSchema = z.object({
  buffers: listOf({ uri: z.string().optional() }),
  bufferViews: listOf({ byteLength: whole }),
  accessors: listOf({
    count: whole,
    type: z.string().default(''),
    bufferView: whole.optional(),
    sparse: z.unknown().optional(),
  }),
  images: listOf({ bufferView: whole.optional() }),
  meshes: listOf({ primitives: listOf({}) }),
  nodes: listOf({ mesh: whole.optional() }),
  scenes: listOf({ nodes: z.array(whole).default([]) }),
  animations: listOf({ channels: listOf({ sampler: whole }), samplers: listOf({ input: whole }) }),
  extensionsRequired: z.array(z.string()).default([]),
});

type Gltf = z.infer<typeof gltfSchema>;

/** Views may overlap, and each is copied, as is each image. An array that has no view is made up. */
function claimedBytes({ bufferViews, images, accessors }: Gltf): number {
  const madeUp = accessors.filter(({ bufferView, sparse }) => bufferView === undefined || sparse);
  return (
    sumOf(bufferViews, ({ byteLength }) => byteLength) +
    sumOf(images, ({ bufferView = -1 }) => bufferViews[bufferView]?.byteLength ?? 0) +
    sumOf(madeUp, ({ count, type }) => count * (ELEMENT_BYTES[type] ?? MATRIX_BYTES))
  );
}

/** A node is copied, with all that hangs from it, each time that a scene lists it again. */
function partsIn({ nodes, meshes, scenes }: Gltf): number {
  const listings = new Map<number, number>();
  for (const node of scenes.flatMap((scene) => scene.nodes))
    listings.set(node, (listings.get(node) ?? 0) + 1);
  const copies = [...listings.values()].reduce((most, count) => Math.max(most, count), 1);
  return copies * sumOf(nodes, ({ mesh = -1 }) => meshes[mesh]?.primitives.length || 1);
}

function keyframesIn({ animations, accessors }: Gltf): number {
  return sumOf(animations, ({ channels, samplers }) =>
    sumOf(channels, ({ sampler }) => accessors[samplers[sampler]?.input]?.count ?? 0),
  );
}

/** Judges a GLB by its table of contents, before anything is made from it. */
export function inspectGltf(json: unknown): void {
  if (!z.validate(gltfSchema, json))
    throw new Refusal('it is damaged: its table of contents cannot be read');
  const gltf = gltfSchema.parse(json);
  const compression = gltf.extensionsRequired.map((name) => COMPRESSIONS[name]).find(Boolean);
  if (compression) throw new Refusal(`it uses ${compression} compression. Export it without`);
  if (gltf.buffers.some(({ uri }) => uri !== undefined && !uri.startsWith('data:')))
    throw new Refusal('its mesh is in another file, which is never opened. Export it as one GLB');
  if (gltf.accessors.some(({ count }) => count > LIMITS.vertices)) {
    const limit = LIMITS.triangles.toLocaleString('en');
    throw new Refusal(`it has far too many triangles, and the limit is ${limit}`);
  }
  checkLimit('claimedMegabytes', claimedBytes(gltf) / MEGABYTE);
  checkLimit('parts', partsIn(gltf));
  checkLimit('keyframes', keyframesIn(gltf));
}
