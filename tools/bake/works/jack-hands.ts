// Jack's gloves, each with the bulb that it squeezes, whose neck is at the origin.
// `squeeze` runs from 0, for a bulb that is round, to 1.
import { WRISTS, type Wrist } from '../../../renderer/modes/run/descent/jack/parts';
import { sausage } from '../foes/modelling';
import { at, fill, inside, linear, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { along, type Curve, lerp, oval, tube } from '../kit/paths';
import { BRASS, LACQUER } from '../minder/glazes';
import type { Swelling } from '../minder/relief';
import { type Glaze, sculpt } from '../minder/sculpt';
import { edgeLight } from '../stage/shading';

const KID: Glaze = {
  colour: '#fcf0e0',
  shadows: ['#704880', '#a880ac', '#e4c8d0'],
  rim: '#ffc898',
  gleam: '#ffffff',
  glare: '#e4fc90',
};
const RUBBER: Glaze = {
  colour: '#e01c38',
  shadows: ['#401040', '#884070', '#c8a0b0'],
  rim: '#ffb070',
  gleam: '#fff4e8',
  glare: '#f0d848',
};
const FROM_THE_HORN = [-0.8, 0.6, 0.05] as const;
const DEEP_RUBBER = '#40082c';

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
  sculpt(outlineOf(hand), KID, 12, {
    ink: 6.4,
    glareFrom: FROM_THE_HORN,
    swellings: [[hand.palm, 10, 12], ...digits.map((each): Swelling => [shapeOf(each), 3, 3])],
    paint: () => {
      // It turns from the horn's light into the room's shadow.
      wash(linear(40, -20, 220, -80, '#fcffe0', KID.colour, '#d0acc0'));
      at(wrist.x, wrist.y, wrist.lean, 1, () => fill(oval(3, 32, 40, 21), '#a880ac'));
    },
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
  edgeLight(d, alpha(DEEP_RUBBER, 0.3), -18, -20);
  edgeLight(d, alpha(DEEP_RUBBER, 0.45), -9, -9);
  inside(d, () => {
    at(3, 6, 0, 1, () => fill(outlineOf(hand), alpha(DEEP_RUBBER, 0.55)));
    for (const crease of creases) fill(flick(crease, 1.9), DEEP_RUBBER);
  });
}

/** A bulb from its neck: each lobe's middle and radius, and its waist's middle and radius. */
function lobed([x1, r1, x2, r2, waistX, waist]: Curve, end: number): string {
  const [near, far] = [(waistX - x1) / 2, (x2 - waistX) / 2];
  const side = (way: number) => [
    [0, 13 * way, 12, 13 * way, x1 * 0.1, r1 * way],
    [x1, r1 * way, x1 + near * 1.25, r1 * way, waistX - near * 0.6, waist * way],
    [waistX, waist * way, waistX + far * 0.7, waist * way, x2 - far * 1.2, r2 * way],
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
    palm: 'M101 -126L141 -115C136 -98 146 -84 139 -60Q100 -42 60 -66C70 -92 94 -100 101 -126Z',
    digits: [
      [
        pose([92, -88, 66, -98, 38, -88, 22, -60], [92, -88, 60, -100, 26, -82, 22, -46]),
        15,
        13,
        -1,
      ],
      [pose([76, -66, 58, -52, 50, -34, 52, -12], [76, -66, 52, -48, 46, -18, 59, 6]), 13, 13, -1],
      [
        pose([100, -62, 90, -44, 84, -22, 86, -2], [100, -62, 84, -40, 78, -10, 90, 14]),
        13,
        13.5,
        -1,
      ],
      [
        pose([124, -66, 126, -50, 122, -32, 120, -14], [124, -66, 120, -46, 112, -24, 121, -2]),
        13,
        12,
        -1,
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
    pose([64, 52, 116, 52, 90, 52], [32, 33, 156, 58, 80, 29]),
    lerp(176, 210, squeeze),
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

/** Finger and thumb nip its end, and it balloons toward the horn. */
export function pinch(squeeze: number): void {
  const pose = (slack: Curve, tight: Curve) => blend(slack, tight, squeeze);
  const hand: Glove = {
    palm: 'M110 -122L151 -114C152 -98 186 -88 196 -54Q190 -22 141 -14C140 -42 132 -58 110 -62C96 -86 106 -100 110 -122Z',
    digits: [
      [
        pose([124, -86, 102, -90, 86, -78, 82, -56], [124, -86, 98, -84, 92, -58, 100, -29]),
        17,
        13.5,
        -1,
      ],
      [
        pose([153, -34, 160, 10, 136, 48, 102, 46], [153, -34, 162, 12, 134, 50, 105, 28]),
        13.5,
        13,
        1,
      ],
      [
        pose([171, -40, 190, -10, 190, 16, 176, 40], [171, -40, 192, -12, 194, 14, 180, 40]),
        13,
        12.5,
        1,
      ],
      [
        pose([180, -60, 202, -44, 214, -26, 214, -4], [180, -60, 202, -46, 215, -30, 216, -8]),
        13,
        11,
        1,
      ],
    ],
    stitches: [
      [130, -88, 135, -78, 141, -68, 145, -54],
      [139, -90, 147, -80, 154, -70, 160, -55],
      [149, -91, 158, -86, 166, -78, 173, -66],
    ],
    wrist: WRISTS.pinch,
  };
  const shape = pose([54, 46, 74, 46, 64, 46], [48, 50, 122, 18, 104, 15]);
  const creases = [
    [96, -9, 84, -12, 72, -18, 62, -28],
    [98, 0, 86, 0, 74, 0, 58, 2],
    [96, 9, 86, 12, 76, 20, 68, 30],
  ];
  bulb(lobed(shape, lerp(122, 137, squeeze)), hand, squeeze > 0 ? creases : []);
  glove(hand);
}
