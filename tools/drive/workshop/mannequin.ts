// A rigged, animated character such as a player might bring, made in code.

import { CapsuleGeometry, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { GlbWriter } from './glb';

type Triple = readonly [number, number, number];

/** Name, parent, place in centimetres, then the end and the radius of the flesh on it. */
const BONES: readonly (readonly [string, number, Triple, Triple, number])[] = [
  ['Hips', -1, [0, 100, 0], [0, 110, 0], 15],
  ['Spine', 0, [0, 118, 0], [0, 142, 0], 17],
  ['Head', 1, [0, 170, 0], [0, 178, 0], 12],
  ['RightArm', 1, [-24, 148, 0], [-28, 100, 0], 6],
  ['RightHand', 3, [-28, 94, 0], [-28, 88, 0], 6],
  ['LeftArm', 1, [24, 148, 0], [28, 100, 0], 6],
  ['LeftHand', 5, [28, 94, 0], [28, 88, 0], 6],
  ['RightLeg', 0, [-10, 92, 0], [-12, 18, 0], 8],
  ['LeftLeg', 0, [10, 92, 0], [12, 18, 0], 8],
];

/** Each bone's turn about x at evenly spaced keys, and how far the hips travel, in centimetres. */
type Motion = { readonly turns: Record<string, number[]>; readonly travel?: Triple };

const stride = (swing: number, travel: number): Motion => ({
  turns: { RightLeg: [swing, -swing, swing], LeftLeg: [-swing, swing, -swing] },
  travel: [0, 0, travel],
});
const swing = (...turns: number[]): Motion => ({ turns: { RightArm: turns } });
const guard: Motion = { turns: { RightArm: [0, -1.7, 0], LeftArm: [0, -1.7, 0] } };
const fall: Motion = { turns: { Hips: [0, -0.6, -1.57] }, travel: [0, -72, -90] };

export const MESHY_CLIPS: Record<string, Motion> = {
  Idle: { turns: { Spine: [0, 0.05, 0] } },
  Combat_Stance: { turns: { RightArm: [-0.9, -1, -0.9], Spine: [0.15, 0.2, 0.15] } },
  Walking: stride(0.4, 140),
  Run_02: stride(0.8, 380),
  Left_Slash: swing(-0.9, -2.2, -2.6, -0.5, -0.9),
  Sword_Judgment: swing(-0.9, -2, -3, -0.3, -0.9),
  Double_Combo_Attack: swing(-0.9, -0.3, -2.4, -1.6, -0.9),
  Triple_Combo_Attack: swing(-0.9, -2.6, -0.5, -2.6, -0.9),
  Sword_Parry: swing(-0.9, -1.9, -0.9),
  Two_Handed_Parry: guard,
  ...Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`Block${10 - index}`, guard])),
  BeHit_FlyUp: fall,
  Dying: fall,
  Dead: { turns: { Hips: [-1.57, -1.57] } },
};

/** Two pixels across, teal and gold. */
const SKIN_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAD0lEQVQI12PQmrXixQ4vAAsXA1ccOZShAAAAAElFTkSuQmCC',
  'base64',
);

function fleshOf([, , from, to, radius]: (typeof BONES)[number], bone: number) {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const along = end.clone().sub(start);
  const flesh = new CapsuleGeometry(radius, along.length(), 3, 10)
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()))
    .translate(...start.lerp(end, 0.5).toArray());
  const { uv } = flesh.attributes;
  for (let vertex = 0; vertex < uv.count; vertex++)
    uv.setXY(vertex, /Head|Hand|Hips/.test(BONES[bone][0]) ? 0.75 : 0.25, 0.5);
  return flesh;
}

function meshOf(glb: GlbWriter) {
  const parts = BONES.map(fleshOf);
  const { attributes, index } = mergeGeometries(parts);
  const owners = parts.flatMap((part, bone) => Array<number>(part.attributes.uv.count).fill(bone));
  const primitive = {
    material: 0,
    indices: glb.accessor('SCALAR', Uint16Array.from(index?.array ?? [])),
    attributes: {
      POSITION: glb.accessor('VEC3', Float32Array.from(attributes.position.array)),
      NORMAL: glb.accessor('VEC3', Float32Array.from(attributes.normal.array)),
      TEXCOORD_0: glb.accessor('VEC2', Float32Array.from(attributes.uv.array)),
      JOINTS_0: glb.accessor('VEC4', Uint16Array.from(owners.flatMap((bone) => [bone, 0, 0, 0]))),
      WEIGHTS_0: glb.accessor('VEC4', Float32Array.from(owners.flatMap(() => [1, 0, 0, 0]))),
    },
  };
  return { primitives: [primitive] };
}

function animationOf(glb: GlbWriter, name: string, { turns, travel }: Motion) {
  const track = (node: number, path: string, keys: number[][]) => ({
    target: { node, path },
    input: glb.accessor(
      'SCALAR',
      Float32Array.from(keys, (_, key) => key / (keys.length - 1)),
    ),
    output: glb.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(keys.flat())),
  });
  const [, , hips] = BONES[0];
  const tracks = Object.entries(turns).map(([bone, angles]) =>
    track(
      BONES.findIndex(([each]) => each === bone),
      'rotation',
      angles.map((angle) => new Quaternion().setFromEuler(new Euler(angle)).toArray()),
    ),
  );
  if (travel)
    tracks.push(track(0, 'translation', [[...hips], hips.map((at, axis) => at + travel[axis])]));
  return {
    name: `Armature|${name}|baselayer`,
    samplers: tracks.map(({ input, output }) => ({ input, output })),
    channels: tracks.map(({ target }, sampler) => ({ target, sampler })),
  };
}

/** As a GLB, in centimetres and 10 cm off the floor. `change` gives parts to replace in its document. */
export function mannequin(change?: (document: object, glb: GlbWriter) => object): Buffer {
  const glb = new GlbWriter();
  const joints = [...BONES.keys()];
  const bones = BONES.map(([name, parent, at], index) => ({
    name,
    translation: at.map((value, axis) => value - (BONES[parent]?.[2][axis] ?? 0)),
    children: joints.filter((joint) => BONES[joint][1] === index),
  }));
  const unbinding = BONES.flatMap(
    ([, , [x, y, z]]) => new Matrix4().makeTranslation(-x, -y, -z).elements,
  );
  const document = {
    scene: 0,
    scenes: [{ nodes: [0, bones.length] }],
    nodes: [...bones, { name: 'Body', mesh: 0, skin: 0 }],
    meshes: [meshOf(glb)],
    skins: [{ joints, inverseBindMatrices: glb.accessor('MAT4', Float32Array.from(unbinding)) }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ mimeType: 'image/png', bufferView: glb.view(SKIN_PNG) }],
    animations: Object.entries(MESHY_CLIPS).map(([name, motion]) => animationOf(glb, name, motion)),
  };
  return glb.pack({ ...document, ...change?.(document, glb) });
}
