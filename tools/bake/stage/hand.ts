import {
  type HandPose,
  KNUCKLE_RADIUS,
  RINGED_FINGER,
} from '../../../renderer/modes/run/descent/stage/hand-poses';
import { bone } from '../kit/bones';
import { at, fill, solid, stroke } from '../kit/paint';
import { alpha, BONE, BRASS, LINING } from '../kit/palette';
import { between, oval, range, type Spot } from '../kit/paths';

const IVORY = { ...BONE, base: '#f3e2c2' };
const LOOK = { light: [-0.6, 0.5], ink: 3.4 };
const CARPALS = [
  'M-19 2Q-18 -8 -9 -7L-6 8L-14 14Q-21 11 -19 2Z',
  'M19 2Q18 -8 9 -7L6 8L14 14Q21 11 19 2Z',
  'M-8 2Q0 -3 8 2Q10 14 0 17Q-10 14 -8 2Z',
  'M-14 -8Q-9 -17 -1 -13L0 -1L-9 3Q-16 0 -14 -8Z',
  'M1 -14Q10 -17 14 -8Q15 1 8 3L1 -1Z',
];

export function phalanx(from: Spot, to: Spot, claw: boolean, radius = KNUCKLE_RADIUS): void {
  const detail = () => {
    stroke(
      `M${-radius * 0.6} ${radius * 0.9}q${radius * 0.6} 3 ${radius * 1.2} 0`,
      alpha(BONE.shade, 0.6),
    );
    fill(oval(-2, 2, 3.4, 2), alpha('#ffffff', 0.6));
  };
  bone(from, to, radius, IVORY, { ...LOOK, claw, detail });
}

export function carpals(): void {
  for (const d of CARPALS) solid(d, IVORY, 3, { ...LOOK, ink: 2.6, rim: 1 });
}

export function ring(): void {
  solid('M-4 -9H4V9H-4Z', BRASS, 2, { ink: 2.6 });
  solid('M0 -8L8 0L0 8L-8 0Z', { ...LINING, base: '#e0245e' }, 2, { ink: 2.4 });
  fill(oval(-1.5, -2, 1.4), '#ffffff');
}

/** A whole hand, for a still. On the stage each bone is its own part. */
export function hand(pose: HandPose): void {
  for (const [finger, flat] of pose.entries()) {
    const joints = range(4).map((i): Spot => [flat[i * 2], flat[i * 2 + 1]]);
    const chain = [between([0, 0], joints[0], 0.15), ...joints];
    for (const i of range(4).reverse()) {
      phalanx(chain[i], chain[i + 1], i === 3, KNUCKLE_RADIUS * (1 - i * 0.08));
    }
    const [a, b] = joints;
    const heading = Math.atan2(b[1] - a[1], b[0] - a[0]);
    if (finger === RINGED_FINGER) at(...between(a, b, 0.5), heading, 1, ring);
  }
  carpals();
}
