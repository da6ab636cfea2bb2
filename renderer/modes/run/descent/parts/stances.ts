import type { Joint } from '../../art/design';
import { type FigureLayer, NECK } from '../../art/figure';
import type { Spot } from '../../art/paths';
import type { Part } from '../../art/pen';

/** In sheet units, below a figure's middle. */
export const FOOT_LINE = 104;

interface Pose {
  /** Each joint's turn, in degrees clockwise. */
  readonly turns?: Partial<Record<Joint, number>>;
  /** Arms that put down what they carry, and go elsewhere. */
  readonly reaches?: Partial<Record<Joint, readonly [hand: Spot, held?: Part]>>;
  /** Of the whole figure about its feet, in degrees clockwise. */
  readonly lean?: number;
  /** How far forward and down it is moved, which keeps a leaning figure in its box. */
  readonly step?: Spot;
}

/** The fist closes on something that is in the picture behind it. */
const unseen: Part = () => {};

const STANCES = {
  standing: {},
  sitting: { turns: { head: 4, hair: 4, leadLeg: -58, rearLeg: -52 } },
  cheering: {
    turns: { head: -8, hair: -8, leadArm: 12, leadLeg: -8, rearLeg: 2, trail: 20 },
    reaches: { rearArm: [[-68, -8]] },
  },
  leaping: {
    lean: 12,
    turns: { head: -14, hair: -14, leadArm: -24, leadLeg: -50, rearLeg: 18, trail: 30 },
    reaches: { rearArm: [[-70, -2]] },
  },
  bearing: {
    lean: -4,
    turns: { head: -9, hair: -9, leadLeg: -16, rearLeg: 10, trail: 28 },
    reaches: { leadArm: [[76, 4], unseen], rearArm: [[-66, 22]] },
  },
  wielding: {
    turns: { head: -12, hair: -12, leadLeg: -8, rearLeg: 16, trail: 28 },
    reaches: { leadArm: [[60, 14], unseen], rearArm: [[52, 54], unseen] },
  },
  hauling: {
    lean: -33,
    step: [46, -7],
    turns: { head: 4, hair: 4, leadLeg: -4, rearLeg: 44, trail: 30 },
    reaches: { leadArm: [[66, 76], unseen], rearArm: [[30, 54], unseen] },
  },
  heaving: {
    lean: -24,
    step: [36, -9],
    turns: { head: -8, hair: -8, leadLeg: -10, rearLeg: 34, trail: 26 },
    reaches: { leadArm: [[70, 68], unseen], rearArm: [[30, 52], unseen] },
  },
} satisfies Record<string, Pose>;
export type Stance = keyof typeof STANCES;

/** Where hands close on something in the picture, in sheet units from between the feet. */
export function gripsOf(stance: Stance): Spot[] {
  const { reaches = {}, lean = 0, step = [0, 0] }: Pose = STANCES[stance];
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((lean * Math.PI) / 180));
  return Object.values(reaches)
    .filter(([, held]) => held === unseen)
    .map(([[x, y]]) => [
      step[0] + x * cos - (y - FOOT_LINE) * sin,
      step[1] + x * sin + (y - FOOT_LINE) * cos,
    ]);
}

const turned =
  ([x, y]: Spot, degrees: number, part: Part): Part =>
  (pen) =>
    pen.at(x, y, degrees, 1, () => pen.at(-x, -y, 0, 1, part));

/** A figure's parts in a stance, from back to front. */
export function posed(layers: readonly FigureLayer[], stance: Stance): Part[] {
  const { turns, reaches, lean = 0, step = [0, 0] }: Pose = STANCES[stance];
  return layers.map(({ joint, pivot, draw, reach }) => {
    const goal = reaches?.[joint];
    const part = goal && reach ? reach(...goal) : draw;
    const bent = turned(joint === 'hair' ? NECK : pivot, turns?.[joint] ?? 0, part);
    return (pen) => pen.at(...step, 0, 1, turned([0, FOOT_LINE], lean, bent));
  });
}
