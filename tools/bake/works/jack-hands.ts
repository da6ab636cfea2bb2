// Jack's gloves, each with the bulb that it squeezes, whose neck is at the origin.
// `squeeze` runs from 0, for a bulb that is round, to 1.
import { WRISTS, type Wrist } from '../../../renderer/modes/run/descent/jack/parts';
import { sausage } from '../foes/modelling';
import { at, fill, inside } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, type Curve, lerp, oval, tube } from '../kit/paths';
import { BRASS, LACQUER } from '../minder/glazes';
import type { Swelling } from '../minder/relief';
import { type Glaze, sculpt } from '../minder/sculpt';

const KID: Glaze = {
  colour: '#fff8ee',
  shadows: ['#7c5490', '#b494c0', '#f0dce0'],
  rim: '#ffc898',
  gleam: '#ffffff',
  glare: '#e4fc90',
};
const RUBBER: Glaze = {
  colour: '#1cb4b8',
  shadows: ['#202858', '#486090', '#a0b8cc'],
  rim: '#ffb888',
  gleam: '#f4fffc',
  glare: '#b8f050',
};
const FROM_THE_HORN = [-0.8, 0.6, 0.05] as const;
const DEEP_RUBBER = '#08203c';

/** Its bone, its radius at the root and at the tip, and the side to which it folds. */
type Digit = readonly [bone: Curve, root: number, tip: number, fold: number];

interface Glove {
  /** Clockwise, as the digits are, so that they all make one shape. */
  readonly palm: string;
  readonly digits: readonly Digit[];
  readonly stitches: readonly Curve[];
  readonly wrist: Wrist;
}

const blend = (slack: Curve, tight: Curve, squeeze: number) =>
  slack.map((value, i) => lerp(value, tight[i], squeeze));
const flick = (curve: Curve, girth: number) => tube(curve, (t) => Math.sin(t * Math.PI) * girth);
const shapeOf = ([bone, root, tip]: Digit) => sausage(bone, root, tip);
const outlineOf = ({ palm, digits }: Glove) => palm + digits.map(shapeOf).join('');

/** The wrist comes out from under its rolled edge, and the spring goes into its band. */
function cuff({ x, y, lean }: Wrist): void {
  at(x, y, lean, 1, () => {
    sculpt('M-36 -8Q0 2 36 -8L30 20Q0 30 -30 20Z', LACQUER, 12);
    for (const stud of [-19, 0, 19])
      sculpt(oval(stud, 10 - Math.abs(stud) * 0.1, 4.4), BRASS, 3, { ink: 2.4 });
    sculpt(sausage([-29, 25, -14, 34, 14, 34, 29, 25], 9), KID, 7, { ink: 5.4 });
  });
}

function glove(hand: Glove): void {
  const { digits, stitches, wrist } = hand;
  sculpt(outlineOf(hand), KID, 11, {
    ink: 6.4,
    glareFrom: FROM_THE_HORN,
    swellings: [[hand.palm, 9, 9], ...digits.map((each): Swelling => [shapeOf(each), 3, 3])],
    paint: () => at(wrist.x, wrist.y, wrist.lean, 1, () => fill(oval(3, 32, 40, 21), '#b494c0')),
  });
  for (const [bone, , tip, fold] of digits)
    at(...along(bone, 0.62), [1, fold], () => {
      fill(flick([0, tip + 3, -2, tip - 2, -3, tip - 6, -2, tip - 12], 1.3), INK);
      fill(flick([4, tip + 3, 4, tip - 1, 5, tip - 4, 7, tip - 8], 1), INK);
    });
  for (const stitch of stitches) fill(flick(stitch, 2.2), INK);
  cuff(wrist);
}

/** The glove dents it, and shades it. */
function bulb(d: string, hand: Glove, creases: readonly Curve[]): void {
  sculpt(d, RUBBER, 30, {
    ink: 6,
    glareFrom: FROM_THE_HORN,
    swellings: [[outlineOf(hand), 5, -8]],
  });
  inside(d, () => {
    at(3, 6, 0, 1, () => fill(outlineOf(hand), alpha(DEEP_RUBBER, 0.55)));
    for (const crease of creases) fill(flick(crease, 1.9), DEEP_RUBBER);
  });
}

/** A bulb from its neck: each lobe's middle and radius, and its waist's middle and radius. */
function lobed([x1, r1, x2, r2, waistX, waist]: Curve, end: number): string {
  const [near, far] = [(waistX - x1) / 2, (x2 - waistX) / 2];
  const side = (way: number) => [
    [0, 13 * way, 12, 13 * way, x1 * 0.35, r1 * way],
    [x1, r1 * way, x1 + near, r1 * way, waistX - near, waist * way],
    [waistX, waist * way, waistX + far, waist * way, x2 - far, r2 * way],
    [x2, r2 * way, lerp(x2, end, 0.58), r2 * way, end, r2 * 0.56 * way],
  ];
  const points = (way: number) =>
    side(way).flatMap((step) => [0, 2, 4].map((i) => step.slice(i, i + 2)));
  const [first, ...rest] = [...points(-1), [end, 0], ...points(1).reverse()];
  return `M${first}C${rest.join(' ')}Z`;
}

/** Three fingers dig into its waist, and it balloons out behind them. */
export function wring(squeeze: number): void {
  const pose = (slack: Curve, tight: Curve) => blend(slack, tight, squeeze);
  const hand: Glove = {
    palm: 'M101 -126L141 -115C136 -98 142 -84 135 -62Q100 -44 60 -66C70 -92 94 -100 101 -126Z',
    digits: [
      [
        pose([92, -86, 66, -92, 42, -80, 26, -56], [92, -86, 62, -94, 34, -78, 27, -48]),
        15,
        12,
        -1,
      ],
      [pose([76, -66, 58, -50, 50, -34, 50, -10], [76, -66, 54, -46, 50, -18, 60, 8]), 13, 12, -1],
      [pose([99, -62, 90, -44, 84, -24, 84, 0], [99, -62, 86, -38, 82, -10, 88, 18]), 13, 12.5, -1],
      [
        pose([122, -66, 126, -50, 124, -32, 118, -12], [122, -66, 124, -44, 120, -20, 116, 2]),
        13,
        11.5,
        1,
      ],
    ],
    stitches: [
      [103, -96, 98, -88, 92, -80, 88, -70],
      [113, -96, 111, -86, 107, -76, 105, -66],
      [123, -92, 124, -84, 123, -76, 122, -68],
    ],
    wrist: WRISTS.wring,
  };
  const d = lobed(
    pose([56, 48, 120, 56, 88, 55], [34, 38, 160, 60, 84, 27]),
    lerp(176, 214, squeeze),
  );
  const creases = [
    [128, -14, 138, -22, 146, -28, 158, -32],
    [130, 8, 140, 12, 148, 20, 156, 32],
    [104, 22, 116, 26, 124, 34, 130, 44],
    [48, 14, 42, 18, 36, 22, 30, 28],
  ];
  bulb(d, hand, squeeze > 0 ? creases : []);
  glove(hand);
}

/** Between finger and thumb, with the other two cocked as if for tea. */
export function pinch(squeeze: number): void {
  const pose = (slack: Curve, tight: Curve) => blend(slack, tight, squeeze);
  const hand: Glove = {
    palm: 'M110 -122L151 -114C148 -96 176 -84 178 -56C178 -36 164 -22 138 -22C134 -44 122 -58 100 -62C92 -86 106 -100 110 -122Z',
    digits: [
      [
        pose([116, -80, 92, -88, 70, -82, 58, -58], [116, -80, 88, -84, 68, -66, 64, -34]),
        18,
        13,
        -1,
      ],
      [
        pose([148, -40, 164, 30, 118, 84, 66, 58], [148, -40, 164, 36, 96, 84, 68, 34]),
        15,
        12.5,
        1,
      ],
      [
        pose([160, -42, 186, -18, 196, 10, 186, 40], [160, -42, 190, -22, 202, 4, 198, 38]),
        13.5,
        12,
        1,
      ],
      [
        pose([162, -68, 190, -66, 210, -50, 216, -28], [162, -68, 186, -64, 206, -66, 220, -80]),
        13,
        11,
        1,
      ],
    ],
    stitches: [
      [128, -88, 131, -78, 135, -68, 138, -56],
      [137, -90, 143, -80, 148, -70, 153, -56],
      [146, -92, 153, -86, 159, -78, 164, -68],
    ],
    wrist: WRISTS.pinch,
  };
  const d = lobed(
    pose([48, 44, 84, 47, 66, 48], [32, 38, 104, 42, 66, 21]),
    lerp(128, 136, squeeze),
  );
  const creases = [
    [58, -20, 52, -16, 46, -12, 40, -4],
    [72, -20, 78, -16, 84, -12, 90, -4],
    [60, 20, 54, 17, 50, 14, 44, 10],
    [76, 20, 82, 18, 88, 14, 94, 10],
  ];
  bulb(d, hand, squeeze > 0 ? creases : []);
  glove(hand);
}
