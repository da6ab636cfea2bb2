import { localPoint } from '../../../game/body/placement';
import { BIND, type Bone, NAMES, SIDES, type Side } from '../../../game/body/skeleton';
import { shift } from '../../../game/body/transform';
import type { V3 } from '../../../game/body/vector';
import { lerp, smoothstep } from '../../../game/core/maths';
import type { Shape } from '../graphics/shapes/surface';

/** How thick a body is in each place, where 1 is the plain man that costumes are cut for. */
export interface Build {
  readonly chest: number;
  readonly waist: number;
  readonly hips: number;
  readonly limbs: number;
  readonly head: number;
  /** In metres. */
  readonly bust: number;
}

export const BUILDS = {
  plain: { chest: 1, waist: 1, hips: 1, limbs: 1, head: 1.06, bust: 0 },
  lean: { chest: 0.94, waist: 0.86, hips: 0.88, limbs: 0.9, head: 1.02, bust: 0 },
  slight: { chest: 0.84, waist: 0.74, hips: 1.02, limbs: 0.8, head: 1.06, bust: 0.035 },
  broad: { chest: 1.26, waist: 1.2, hips: 1.12, limbs: 1.25, head: 1.02, bust: 0 },
  stout: { chest: 1.24, waist: 1.55, hips: 1.3, limbs: 1.32, head: 1, bust: 0 },
} as const satisfies Record<string, Build>;

/** A number stands for one of a ribbon's bones. */
export type Weights = (readonly [bone: Bone | number, share: number])[];

/** Which bones move a point of the bind pose, and where a build puts it. */
export interface Binding {
  weigh(at: V3): Weights;
  fit?(at: V3, build: Build): V3;
}

export interface Part {
  readonly shape: Shape;
  readonly binding: Binding;
}

export function wear(binding: Binding, ...shapes: Shape[]): Part[] {
  return shapes.map((shape) => ({ shape, binding }));
}

export function onBothSides(make: (side: Side) => Part[]): Part[] {
  return SIDES.flatMap(make);
}

/** Hands the weight from bone to bone along one bone's y, each over its own stretch. */
function chain(
  axis: Bone,
  first: Bone,
  ...links: [Bone, from: number, to: number][]
): Binding['weigh'] {
  return (at) => {
    const [, y] = localPoint(BIND[axis], at);
    return links.reduce<Weights>(
      (weights, [bone, from, to]) => {
        const taken = smoothstep(y, from, to);
        return [
          ...weights.map(([other, share]) => [other, share * (1 - taken)] as const),
          [bone, taken],
        ];
      },
      [[first, 1]],
    );
  };
}

function scaledAbout(bone: Bone, at: V3, girth: number, height = 1): V3 {
  const [x, y, z] = localPoint(BIND[bone], at);
  return shift(BIND[bone], [x * girth, y * height, z * girth]).at;
}

function fitTorso([x, y, z]: V3, { chest, waist, hips, bust, limbs }: Build): V3 {
  const lower = lerp(hips, waist, smoothstep(y, 0.98, 1.13));
  const girth = lerp(
    lerp(lower, chest, smoothstep(y, 1.15, 1.38)),
    limbs,
    smoothstep(y, 1.5, 1.58),
  );
  const swell = bust * Math.max(0, 1 - ((y - 1.33) / 0.1) ** 2) * smoothstep(z, 0.04, 0.12);
  return [x * girth, y, z * girth + swell];
}

export function rigid(bone: Bone): Binding {
  return { weigh: () => [[bone, 1]] };
}

export const HEAD: Binding = {
  ...rigid('head'),
  fit: (at, { head }) => scaledAbout('head', at, head, head),
};
export const BACK: Binding = { ...rigid('chest'), fit: fitTorso };
export const BELT: Binding = { ...rigid('pelvis'), fit: fitTorso };

export const TORSO: Binding = {
  weigh: chain(
    'pelvis',
    'pelvis',
    ['spine', 0.02, 0.16],
    ['chest', 0.16, 0.34],
    ['neck', 0.52, 0.58],
    ['head', 0.6, 0.66],
  ),
  fit: fitTorso,
};

/** Hangs from the belt, and is pushed by whichever thigh is beneath it. */
export const SKIRT: Binding = {
  weigh([x, y]) {
    const hang = smoothstep(y, 1.07, 0.9) * 0.92;
    return [
      ['pelvis', 1 - hang],
      [x > 0 ? 'hipL' : 'hipR', hang],
    ];
  },
  fit: fitTorso,
};

export function armOf(side: Side): Binding {
  const { shoulder, arm, elbow, forearm, hand } = NAMES[side];
  return {
    weigh: chain(
      arm,
      'chest',
      [shoulder, 0.12, 0],
      [arm, -0.02, -0.22],
      [elbow, -0.22, -0.3],
      [forearm, -0.3, -0.38],
      [hand, -0.5, -0.58],
    ),
    fit: (at, { limbs }) => scaledAbout(arm, at, limbs),
  };
}

export function shoulderOf(side: Side): Binding {
  return {
    ...armOf(side),
    weigh: () => [
      [NAMES[side].shoulder, 0.85],
      ['chest', 0.15],
    ],
  };
}

export function legOf(side: Side): Binding {
  const { hip, thigh, knee, shin, foot } = NAMES[side];
  return {
    weigh: chain(
      thigh,
      'pelvis',
      [hip, 0.11, -0.1],
      [thigh, -0.1, -0.33],
      [knee, -0.33, -0.44],
      [shin, -0.44, -0.55],
      [foot, -0.83, -0.9],
    ),
    fit: (at, { limbs, hips }) => scaledAbout(thigh, at, (limbs + hips) / 2),
  };
}

export function footOf(side: Side): Binding {
  return {
    weigh([, , z]) {
      const toe = smoothstep(z, 0.08, 0.15);
      return [
        [NAMES[side].foot, 1 - toe],
        [NAMES[side].toe, toe],
      ];
    },
  };
}
