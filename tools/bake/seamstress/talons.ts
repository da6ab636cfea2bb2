// The hands that she fights with. Each is drawn from its cuff, as it is seen on the left of the stage.
import { FINGERTIPS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, fill, haze, solid, stroke } from '../kit/paint';
import { alpha, fogged, type Tone } from '../kit/palette';
import { between, cubic, line, oval, polar, range, type Spot, TAU } from '../kit/paths';
import { type Joint, jointed, partWay, rounded, roundOff } from './anatomy';
import { FURY, GILT, goldThread, LINEN, OUTLINE, sliver, sutures, VELVET } from './materials';
import { needle } from './notions';

type Finger = readonly Joint[];

const SKIN: Tone = { ...LINEN, base: '#f0e6fc', shade: '#8064cc', under: '#ff6cb4' };
const LACE: Tone = { ...LINEN, base: '#dcd0fc', shade: '#7058c4' };
const HALF_TONE = '#c0b0ec';
const WRIST_SEAM = [2, -16, 7, -6, 7, 6, 2, 16];
const CREASE = '#48309c';
const TOP_LIT = { light: [-0.25, -1] };

function flesh(shape: string, depth: number, more = () => {}): void {
  const detail = () => {
    roundOff(shape, HALF_TONE, depth * 1.5);
    more();
  };
  solid(shape, SKIN, depth, { ...TOP_LIT, rim: 2.2, ink: 6, detail });
}

function ruffle(reach: number, tone: Tone): void {
  const spokes = range(8).map((i) => (i - 3.5) * 0.2);
  const [first, ...rest] = spokes.map((turn) => polar(-40, 0, 40 + reach, turn));
  const pleats = () => {
    for (const turn of spokes)
      stroke(line([polar(-40, 0, 30, turn), polar(-40, 0, 40 + reach, turn)]), tone.shade, 2.4);
  };
  const shape = `M-24 0L${first}${rest.map((end) => `A7 7 0 0 1 ${end}`).join('')}Z`;
  solid(shape, tone, 3, { ...TOP_LIT, ink: 3.6, rim: 1, detail: pleats });
}

/** Its lace and its lip lie over the wrist. */
function cuff(heading: number): void {
  at(0, 0, heading, 1, () => {
    ruffle(20, fogged(LACE, CREASE, 0.4));
    ruffle(11, LACE);
    solid('M-40 -25Q-18 -28 -6 -42Q6 0 -6 42Q-18 28 -40 25Q-34 0 -40 -25Z', VELVET, 9, {
      ...TOP_LIT,
      ink: 5,
    });
    goldThread('M-8 -38Q3 0 -8 38M-37 -23Q-31 0 -37 23', 2.6);
    for (const y of [-15, 0, 15]) solid(oval(-17 - Math.abs(y) / 8, y, 3.6), GILT, 1, { ink: 2 });
  });
}

/** A thimble that is drawn out into a needle. */
function guard([x, y, radius]: Joint, tip: Spot): void {
  const [length, r] = [Math.hypot(tip[0] - x, tip[1] - y), radius + 1];
  at(x, y, Math.atan2(tip[1] - y, tip[0] - x), 1, () => {
    const shape = `M-6 ${-r}Q${length * 0.4} ${-r} ${length} 0Q${length * 0.4} ${r} -6 ${r}Q-3 0 -6 ${-r}Z`;
    solid(shape, { ...GILT, base: '#ffd060' }, 4, { light: [-1, -0.4], ink: 4.5, rim: 1 });
    stroke(`M0 ${1 - r}Q3 0 0 ${r - 1}`, GILT.shade, 1.4);
  });
}

function crease(finger: Finger): void {
  const [before, [x, y, radius], after] = finger;
  const across = Math.atan2(after[1] - before[1], after[0] - before[0]);
  at(x, y, across, radius / 10, () =>
    stroke('M-2 -6Q-4 0 -2 6M2 -5Q4 0 2 5', alpha(CREASE, 0.75), 1.2),
  );
}

/** Seen from the back. The thumb comes first, and each finger begins at its knuckle. */
function spread(wrist: Joint, fingers: readonly Finger[], tips: readonly Spot[]): void {
  const [x, y] = wrist;
  const forearm = jointed([[-x * 0.3, -y * 0.3, 23], wrist]);
  const palm = fingers.map(([knuckle]) => jointed([wrist, knuckle]));
  const web = jointed([fingers[0][1], partWay(wrist, fingers[1][0], 0.6)]);
  const digits = fingers.map((finger) => jointed(finger));
  flesh([forearm, web, ...palm, ...digits].join(''), 7, () => {
    haze(x * 0.3, y * 0.3, 52, CREASE, 0.9);
    for (const [knuckle] of fingers.slice(1)) {
      const tendon = [0.3, 0.5, 0.7, 0.95].flatMap((share) => between(wrist, knuckle, share));
      at(0, 4, 0, 1, () => fill(sliver(tendon, 1.7), alpha(CREASE, 0.5)));
    }
    for (const [i, [knuckle, joint]] of fingers.slice(2).entries()) {
      const [nextKnuckle, nextJoint] = fingers[i + 1];
      const root = between(knuckle, nextKnuckle, 0.5);
      const gap = between(joint, nextJoint, 0.5);
      stroke(line([between(root, gap, 0.15), between(root, gap, 0.7)]), OUTLINE, 2.2);
    }
    for (const finger of fingers) crease(finger);
    at(x, y, Math.atan2(y, x), 1, () =>
      stroke(cubic(WRIST_SEAM) + sutures(WRIST_SEAM, 4, 4), CREASE, 1.4),
    );
    for (const tip of tips) haze(...tip, 76, FURY, 0.55);
  });
  for (const [i, finger] of fingers.entries()) guard(finger[finger.length - 1], tips[i]);
  cuff(Math.atan2(y, x));
}

/** Arched over the frame, as over a harp. */
export const plucking = () =>
  spread(
    [34, -36, 14],
    [
      [
        [58, -36, 14],
        [86, -8, 10],
        [104, 22, 7],
      ],
      [
        [104, -44, 11.5],
        [150, -20, 9.5],
        [168, 14, 7.5],
        [168, 24, 7],
      ],
      [
        [108, -58, 11.5],
        [166, -48, 9.5],
        [198, -12, 7.5],
        [203, 6, 7],
      ],
      [
        [104, -69, 10.5],
        [164, -72, 9],
        [208, -48, 7.2],
        [222, -30, 6.6],
      ],
      [
        [94, -75, 10],
        [142, -92, 8],
        [186, -88, 6.2],
      ],
    ],
    FINGERTIPS.plucking,
  );

/** Thumb and finger close on the light at the wall. */
export const casting = () =>
  spread(
    [26, 37, 14],
    [
      [
        [46, 46, 14],
        [80, 34, 10],
        [110, 34, 7],
      ],
      [
        [74, 78, 11.5],
        [116, 96, 9.5],
        [142, 100, 7],
      ],
      [
        [67, 90, 11.5],
        [100, 128, 9.5],
        [134, 142, 7],
      ],
      [
        [56, 96, 10.5],
        [74, 144, 9],
        [104, 170, 6.6],
      ],
      [
        [43, 96, 10],
        [42, 138, 8],
        [58, 168, 6.2],
      ],
    ],
    FINGERTIPS.casting,
  );

const FIST_HEADING = -0.85;

/** She holds her needle as one would a dagger. */
export function stabbing(): void {
  at(0, 0, FIST_HEADING, 1, () => {
    const forearm = jointed(
      rounded([
        [-14, 0, 23],
        [26, 0, 18],
        [46, 0, 15],
        [70, 0, 27],
      ]),
    );
    flesh(
      forearm +
        jointed([
          [92, -14, 26],
          [88, 18, 25],
        ]) +
        jointed([
          [70, 0, 27],
          [92, 0, 28],
        ]),
      7,
      () => {
        haze(0, 0, 56, CREASE, 0.9);
        haze(98, 4, 40, CREASE, 0.9);
        fill(sliver([50, 0, 62, 3, 72, 2, 84, -4], 1.6), CREASE);
      },
    );
    at(104, 42, TAU / 4, [1.8, 1.7], needle);
    for (const i of range(4)) {
      const y = 33 - i * 18.5;
      const reach = 122 + Math.sin(i * 0.9) * 8;
      flesh(
        jointed([
          [reach, y, 10],
          [104, y + 1, 10],
          [86 - i, y + 1, 8],
        ]),
        5,
        () => {
          stroke(`M${reach - 9} ${y - 5}q-2 6 0 12`, alpha(CREASE, 0.8), 1.2);
          fill(oval(84 - i, y + 1, 7, 4.6), VELVET.base);
        },
      );
    }
    flesh(
      jointed([
        [66, -16, 15],
        [84, -42, 12],
        [116, -42, 8.5],
      ]),
      6,
      () =>
        stroke(line([polar(86, -42, 7, 1.2), polar(86, -42, -7, 1.2)]), alpha(CREASE, 0.8), 1.2),
    );
    fill(oval(116, -43, 7, 4.6), VELVET.base);
  });
  cuff(FIST_HEADING);
}
