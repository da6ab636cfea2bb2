import { Matrix4 } from 'three';
import { BIND, BONES } from '../../../game/body/skeleton';
import type { Transform } from '../../../game/body/transform';
import { type PackedMesh, packShapes, ShapeGeometry } from '../graphics/shapes/geometry';
import { RIBBON_NODES, type RibbonSpec, ribbonBindPose, ribbonParts } from './ribbon';
import type { Build, Part } from './skin';

export interface Recipe {
  readonly build: Build;
  readonly parts: readonly Part[][];
  readonly ribbons: readonly RibbonSpec[];
}

/** A recipe made into one skinned mesh, which any number of figures can share. */
export interface MeshTemplate {
  readonly geometry: ShapeGeometry;
  readonly boneInverses: Matrix4[];
  readonly ribbons: readonly RibbonSpec[];
}

/** A recipe made into plain data. */
export interface PackedFigure {
  readonly mesh: PackedMesh;
  readonly ribbons: readonly RibbonSpec[];
}

/** Three has room for four bones. Our shaders look up two. */
const SLOTS = 4;
const BONES_PER_VERTEX = 2;

export function toMatrix({ at, x, y, z }: Transform, matrix: Matrix4): Matrix4 {
  const { elements } = matrix;
  for (let row = 0; row < 3; row++) {
    elements[row] = x[row];
    elements[4 + row] = y[row];
    elements[8 + row] = z[row];
    elements[12 + row] = at[row];
  }
  return matrix;
}

export function packFigure({ build, parts: worn, ribbons }: Recipe): PackedFigure {
  const parts = [
    ...worn.flat(),
    ...ribbons.flatMap((spec, index) => ribbonParts(spec, BONES.length + index * RIBBON_NODES)),
  ];
  const mesh = packShapes(
    parts.map(({ shape, binding }) => ({
      ...shape,
      vertices: shape.vertices.map((vertex) => ({
        ...vertex,
        at: binding.fit?.(vertex.at, build) ?? vertex.at,
      })),
    })),
  );
  const weights = parts.flatMap(({ shape, binding }) =>
    shape.vertices.map(({ at }) => binding.weigh(at)),
  );
  const bones = new Uint16Array(weights.length * SLOTS);
  const shares = new Float32Array(weights.length * SLOTS);
  for (const [vertex, list] of weights.entries()) {
    const heaviest = [...list].sort((a, b) => b[1] - a[1]).slice(0, BONES_PER_VERTEX);
    const whole = heaviest.reduce((sum, [, share]) => sum + share, 0);
    for (const [slot, [bone, share]] of heaviest.entries()) {
      bones[vertex * SLOTS + slot] = typeof bone === 'number' ? bone : BONES.indexOf(bone);
      shares[vertex * SLOTS + slot] = share / whole;
    }
  }
  mesh.attributes.skinIndex = [bones, SLOTS];
  mesh.attributes.skinWeight = [shares, SLOTS];
  return { mesh, ribbons };
}

export function createMeshTemplate({ mesh, ribbons }: PackedFigure): MeshTemplate {
  const bindPose = [...BONES.map((name) => BIND[name]), ...ribbons.flatMap(ribbonBindPose)];
  return {
    geometry: new ShapeGeometry(mesh),
    ribbons,
    boneInverses: bindPose.map((frame) => toMatrix(frame, new Matrix4()).invert()),
  };
}
