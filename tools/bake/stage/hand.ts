import {
  type HandPose,
  KNUCKLE_RADIUS,
  RINGED_FINGER,
} from '../../../renderer/modes/run/descent/organist/hand-poses';
import { bone } from '../kit/bones';
import { at, fill, glow, haze, linear, lit, radial, solid, stroke, wash } from '../kit/paint';
import { BONE, BRASS, EMBER, GOLD, LINING } from '../kit/palette';
import { between, line, oval, polar, random, range, type Spot, TAU } from '../kit/paths';
import { edgeLight } from './shading';

export const HAND_BONE = { ...BONE, base: '#ead8b8', shade: '#54487c', rim: '#e0fff8' };
const LOOK = { light: [-0.7, 0.35], ink: 4.8 };
/** Each note's height on its stave, in gaps. */
const ROUND = [0, 1, 2, 1.5, 0.5, 2, 1, 0.5, 2, 0, 1, 1.5, 0.5, 2];
const NOTE_WHITE = '#fff4d0';
const CARPALS_SIZE = 1.2;
const CARPALS = [
  'M-19 2Q-18 -8 -9 -7L-6 8L-14 14Q-21 11 -19 2Z',
  'M19 2Q18 -8 9 -7L6 8L14 14Q21 11 19 2Z',
  'M-8 2Q0 -3 8 2Q10 14 0 17Q-10 14 -8 2Z',
  'M-14 -8Q-9 -17 -1 -13L0 -1L-9 3Q-16 0 -14 -8Z',
  'M1 -14Q10 -17 14 -8Q15 1 8 3L1 -1Z',
];

export function phalanx(from: Spot, to: Spot, claw: boolean, radius = KNUCKLE_RADIUS): void {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const detail = () => {
    const ends = claw
      ? ['#54487c70', '#ffb05030', '#ff7a28f0']
      : ['#2c2450b0', '#54487c20', '#ffd09020'];
    wash(linear(0, 0, 0, length, ...ends));
    wash(linear(-radius, 0, 0, 0, '#ff7a2890', '#ff9a4000', '#ff9a4000'));
    if (claw) return;
    haze(-2, length - 5, 6, '#ffffff', 0.8);
    stroke(`M-1 ${length * 0.3}v${length * 0.3}M0 ${length}v-5`, '#54487c90', 0.9);
  };
  bone(from, to, radius, HAND_BONE, { ...LOOK, claw, detail });
}

export function carpals(): void {
  at(0, 0, 0, CARPALS_SIZE, () => {
    for (const d of CARPALS) {
      solid(d, HAND_BONE, 3, { ...LOOK, ink: 2.6, rim: 1 });
      edgeLight(d, '#3c3060b0', -2, -4, 3);
    }
  });
}

export function ring(): void {
  solid('M-4 -10H4V10H-4Z', BRASS, 2, { ink: 2.6 });
  solid('M0 -8L8 0L0 8L-8 0Z', { ...LINING, base: '#e0245e' }, 2, { ink: 2.4 });
  fill(oval(-1.5, -2, 1.4), '#ffffff');
}

/** The tune that he has conjured: a stave that runs in a ring, with its notes. */
export function round(): void {
  const [inner, gap] = [76, 7];
  const disc = ['#ffc040', '#e04818', '#600c38', '#200830', '#200830e0', '#20083000'];
  fill(oval(0, 0, 128), radial(0, 0, 128, ...disc));
  for (const i of range(5))
    lit(EMBER, 5, () => stroke(oval(0, 0, inner + i * gap), GOLD, i % 4 ? 1.1 : 2.4));
  for (const i of range(ROUND.length))
    at(0, 0, (i * TAU) / ROUND.length, 1, () =>
      at(0, -inner - ROUND[i] * gap, 0, 1, () =>
        lit(GOLD, 7, () => {
          at(0, 0, -0.4, 1, () => fill(oval(0, 0, 7.4, 5.4), NOTE_WHITE));
          fill('M4.6 0V-27H7Q8 -21 14 -17Q18 -12 14 -5Q15 -14 7 -17V0Z', NOTE_WHITE);
        }),
      ),
    );
}

/** The lightning that he has caught. */
export function thunderball(): void {
  const roll = random(4);
  glow(0, 0, 84, '#6c54ff', 1);
  fill(oval(0, 0, 60), radial(0, 0, 60, '#ffffff', '#68c8ff', '#3c34d8', '#180c68'));
  lit('#68c8ff', 8, () => stroke(oval(0, 0, 60), '#c8f0ff', 2.4));
  for (const i of range(11)) {
    const fork = range(6).map((k) => polar(0, 0, k * roll(13, 15.6), i * 0.57 + roll(-0.2, 0.2)));
    lit('#48b0ff', 5, () => stroke(line(fork), '#e8faff', roll(1, 2.6)));
  }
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
