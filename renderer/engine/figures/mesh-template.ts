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

const SLOTS = 4;

export function toMatrix({ at, x, y, z }: Transform, matrix: Matrix4): Matrix4 {
  return matrix.set(
    x[0],
    y[0],
    z[0],
    at[0],
    x[1],
    y[1],
    z[1],
    at[1],
    x[2],
    y[2],
    z[2],
    at[2],
    0,
    0,
    0,
    1,
  );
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
    for (const [slot, [bone, share]] of list.filter((each) => each[1] > 0).entries()) {
      bones[vertex * SLOTS + slot] = typeof bone === 'number' ? bone : BONES.indexOf(bone);
      shares[vertex * SLOTS + slot] = share;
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
