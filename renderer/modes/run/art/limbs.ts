import type { Layer } from './design';
import { bone, box, ribbon, type Spot } from './paths';
import { INK, type Material, type Part, type Stuff } from './pen';

const boot =
  (material: Material): Part =>
  (pen) => {
    pen.solid('M-9 -9H8L9 -1Q19 1 19 10H-10Z', material, 4);
    pen.line('M-9 11H18', material === 'cloth' ? pen.accent : '#f1eeff', 3.2);
  };

export interface Sleeve {
  readonly cloth: Stuff;
  readonly cuff: Stuff;
  readonly hands: Stuff;
  /** Half of it. */
  readonly width: number;
}

const BONE_SLEEVE: Sleeve = { cloth: 'cloth', cuff: 'accent', hands: 'bone', width: 10.5 };
const CHILD_SLEEVE: Sleeve = { cloth: 'cloth', cuff: 'accent', hands: 'skin', width: 8 };

/** A sleeve from shoulder to hand; `held` is drawn under the fist, in hand space. */
const sleeve =
  (shoulder: Spot, hand: Spot, { cloth, cuff, hands, width }: Sleeve, held?: Part): Part =>
  (pen) => {
    const [shoulderX, shoulderY] = shoulder;
    const [x, y] = hand;
    const elbow = [
      shoulderX + (x - shoulderX) * 0.5 + Math.sign(shoulderX) * 4,
      Math.max(shoulderY, y) + (y > 44 ? -14 : 9),
    ];
    const heading = (Math.atan2(y - elbow[1], x - elbow[0]) * 180) / Math.PI;
    pen.solid(
      ribbon(
        [shoulderX, shoulderY, shoulderX + Math.sign(shoulderX) * 5, shoulderY + 7, ...elbow, x, y],
        width,
        width,
        width * 0.85,
      ),
      cloth,
      6,
    );
    pen.at(x, y, heading, 1, () =>
      pen.solid(box(held ? -11 : -5, -width * 0.9, 6, width * 1.8, 2), cuff, 2),
    );
    if (held) pen.at(x, y, 0, 1, held);
    pen.at(x, y, held ? 0 : heading, 1, () => {
      pen.solid(held ? box(-7, -7.5, 16, 15, 5) : box(-1, -7.5, 14, 15, 5), hands, 3);
      pen.line(held ? 'M4 -2.4H9M4 2.4H9' : 'M8 -2.4H13M8 2.4H13', INK, 1.2);
    });
  };

export const arm =
  (joint: 'leadArm' | 'rearArm', usualShoulder: Spot, cut: Sleeve) =>
  (hand: Spot, held?: Part, shoulder = usualShoulder): Layer => ({
    joint,
    pivot: shoulder,
    draw: sleeve(shoulder, hand, cut, held),
    reach: (otherHand, otherHeld) => sleeve(shoulder, otherHand, cut, otherHeld),
  });

export const boneLeadArm = arm('leadArm', [24, 22], BONE_SLEEVE);
export const boneRearArm = arm('rearArm', [-27, 24], BONE_SLEEVE);
export const childLeadArm = arm('leadArm', [18, 26], CHILD_SLEEVE);
export const childRearArm = arm('rearArm', [-19, 28], CHILD_SLEEVE);

function boneLeg(joint: 'leadLeg' | 'rearLeg', [x, y]: Spot, degrees: number): Layer {
  const draw: Part = (pen) =>
    pen.at(x, y, degrees, 1, () => {
      pen.solid(bone(17, 3.6), 'bone', 2);
      pen.at(0, 19, 10, 1, boot('cloth'));
    });
  return { joint, pivot: [x, y - 14], draw };
}

/** Legs hang mid-hover, one trailing. `stance` spreads them. */
export function boneLegs(stance = 0): Layer[] {
  return [
    boneLeg('rearLeg', [-15 - stance, 74], 22 + stance * 0.5),
    boneLeg('leadLeg', [14 + stance, 76], -6 - stance * 0.6),
  ];
}

/** A leg by its knee, its foot and the degrees by which the toe points down. */
type Leg = readonly [knee: Spot, foot: Spot, toeDegrees: number];

function childLeg(joint: 'leadLeg' | 'rearLeg', hip: Spot, [knee, foot, toeDegrees]: Leg): Layer {
  const draw: Part = (pen) => {
    pen.solid(ribbon([...hip, ...knee, ...knee, ...foot], 9, 7, 5.5), 'dark', 4);
    pen.at(foot[0], foot[1] + 2, toeDegrees, 0.86, boot('accent'));
  };
  return { joint, pivot: hip, draw };
}

export function childLegs(rear: Leg, lead: Leg): Layer[] {
  return [childLeg('rearLeg', [-9, 60], rear), childLeg('leadLeg', [10, 60], lead)];
}
