import type { Joint } from '../../art/design';
import { type FigureLayer, NECK } from '../../art/figure';
import type { Spot } from '../../art/paths';
import type { Part } from '../../art/pen';

/** Places on a figure, in sheet units from its middle. */
export const BODY = { fist: [74, 14], hem: 50, seat: 74 } as const;

interface Pose {
  /** Each joint's turn, in degrees clockwise. */
  readonly turns?: Partial<Record<Joint, number>>;
  /** Arms that put down what they carry, and go elsewhere. */
  readonly reaches?: Partial<Record<Joint, readonly [hand: Spot, held?: Part]>>;
  readonly shows?: (joint: Joint) => boolean;
}

/** The fist closes on something that is in the picture behind it. */
const unseen: Part = () => {};
const isArm = (joint: Joint) => joint === 'leadArm' || joint === 'rearArm';
const ON_HEM = { leadArm: [[36, BODY.hem]], rearArm: [[-34, BODY.hem]] } as const;

const STANCES = {
  standing: {},
  sitting: { turns: { head: 4, hair: 4, leadLeg: -58, rearLeg: -52 } },
  cheering: {
    turns: { head: -8, hair: -8, leadArm: 12, leadLeg: -8, rearLeg: 2, trail: 20 },
    reaches: { rearArm: [[-68, -8]] },
  },
  sewing: {
    turns: { head: 6, hair: 6, leadLeg: -58, rearLeg: -66, trail: 14 },
    reaches: { leadArm: [BODY.fist, unseen], rearArm: [[-48, 62]] },
  },
  // The two halves of one pose, for a cloth to go between.
  behindHem: { shows: (joint) => !isArm(joint) },
  overHem: { reaches: ON_HEM, shows: isArm },
} satisfies Record<string, Pose>;
export type Stance = keyof typeof STANCES;

/** A figure's parts in a stance, from back to front. */
export function posed(layers: readonly FigureLayer[], stance: Stance): Part[] {
  const { turns, reaches, shows = () => true }: Pose = STANCES[stance];
  return layers
    .filter(({ joint }) => shows(joint))
    .map(({ joint, pivot, draw, reach }) => {
      const [x, y] = joint === 'hair' ? NECK : pivot;
      const goal = reaches?.[joint];
      const part = goal && reach ? reach(...goal) : draw;
      return (pen) => pen.at(x, y, turns?.[joint] ?? 0, 1, () => pen.at(-x, -y, 0, 1, part));
    });
}
