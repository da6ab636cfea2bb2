// Moth's arms, and the lanterns that they clutch. Each is drawn on the right.
import { QUARTER_TURN } from '../../../game/core/maths';
import { LANTERN, SHOULDER } from '../../../renderer/modes/run/descent/moth/parts';
import { braid } from '../foes/cloth';
import { band, upright } from '../foes/materials';
import { PURE } from '../foes/modelling';
import { AMBER, DOWN, IVORY, lock, locks, VELVET } from '../foes/natives/moth-fur';
import { at, atop, both, fill, inside, layer, linear, radial, stroke, wash } from '../kit/paint';
import { alpha, fogged, INK, mix } from '../kit/palette';
import {
  along,
  between,
  type Curve,
  lerp,
  mirrored,
  oval,
  polar,
  range,
  type Spot,
  tube,
} from '../kit/paths';
import { FLOSS } from '../rigs/fire';
import { edgeLight } from '../stage/shading';

const [EDGE, BODY, CORE, HEART] = FLOSS;
const PLUSH = { ...VELVET, base: '#48308c' };
const OLD_GOLD = fogged(AMBER, AMBER.shade, 0.4);
const GLASS = mirrored('M0 -46L30 -46C66 -30 62 38 26 50L0 50');
/** From the lantern's middle. */
const CUFF_REACH = 172;
/** Each finger's knuckle, its two joints and its tip, about the lantern's middle. */
const FINGERS: readonly (readonly Spot[])[] = [
  [
    [-22, -138],
    [-54, -118],
    [-66, -84],
    [-54, -44],
  ],
  [
    [26, -132],
    [56, -106],
    [66, -70],
    [58, -30],
  ],
  [
    [-10, -124],
    [-28, -96],
    [-31, -66],
    [-22, -30],
  ],
  [
    [11, -122],
    [22, -90],
    [24, -60],
    [16, -22],
  ],
];

function lantern(): void {
  stroke(GLASS, INK, 6);
  fill(GLASS, radial(0, 4, 60, PURE, HEART, CORE, BODY, EDGE));
  inside(GLASS, () => {
    for (const i of range(9))
      stroke(`M-60 ${i * 11 - 46}Q0 ${i * 13 - 46} 60 ${i * 11 - 46}`, alpha(BODY, 0.3), 1.4);
  });
  both(() => {
    for (const rib of ['M12 -46C30 -26 28 32 11 50', 'M30 -46C66 -30 62 38 26 50']) {
      stroke(rib, INK, 5.4);
      stroke(rib, mix(AMBER.base, EDGE, 0.3), 2);
    }
  });
  upright(mirrored('M0 52L30 52Q26 68 9 72L14 80Q5 86 0 106'), OLD_GOLD, 30);
  upright(mirrored('M0 -112L12 -110Q16 -70 44 -54L0 -54'), OLD_GOLD, 42);
  band(-56, 11, 45, AMBER);
  band(46, 9, 34, AMBER);
}

/** One joint of a finger, which is knobbed at its root and slender beyond. */
function joint(from: Spot, to: Spot, root: number, isClaw: boolean): void {
  const spine: Curve = [0, 0.33, 0.66, 1].flatMap((t) => between(from, to, t));
  const girth = (t: number) => root * (isClaw ? 1 - t ** 1.7 : 1 - 0.3 * Math.sin(t * 2.4));
  const shell = isClaw ? { ...VELVET, under: CORE } : IVORY;
  const shapes = [oval(...from, root), tube(spine, girth)];
  for (const d of shapes) stroke(d, INK, 5.6);
  for (const d of shapes) fill(d, shell.base);
  edgeLight(shapes[1], alpha(shell.shade, 0.85), -root * 0.6, 0);
  edgeLight(shapes[1], shell.under, 2, 0);
}

function hand(): void {
  const back = mirrored('M0 -204L20 -204C17 -176 30 -160 36 -134Q26 -114 0 -112');
  stroke(back, INK, 6);
  for (const spots of FINGERS)
    for (const i of [2, 1, 0]) joint(spots[i], spots[i + 1], 12 - i * 1.7, i === 2);
  fill(back, linear(0, -184, 0, -140, IVORY.shade, IVORY.base));
  edgeLight(back, alpha(IVORY.shade, 0.7), -9, 0);
  both(() => stroke('M3 -168Q4 -140 1 -116M11 -166Q20 -146 22 -124', alpha(IVORY.shade, 0.8), 1.6));
}

/** One bent limb, whose edge is shaggy. Fewer and longer locks lie along its top. */
function sleeve(spine: Curve): void {
  const girth = (t: number) => lerp(34, 22, t) + Math.sin(t * Math.PI) * 3;
  const d = tube(spine, girth);
  const tuft = (t: number, across: number, turn: number, length: number, width: number) => {
    const [x, y, heading] = along(spine, t);
    at(...polar(x, y, girth(t) * across, heading + QUARTER_TURN), heading + turn, 1, () =>
      lock(length, width, 0.14, PLUSH),
    );
  };
  for (const i of range(5)) tuft(0.56 - i * 0.09, 0.5, 0.75, 76 - Math.abs(i - 2) * 8, 14);
  for (const i of range(5)) tuft(0.76 - i * 0.07, -0.55, -0.3, 62 + Math.sin(i * 0.8) * 22, 14);
  stroke(d, INK, 5);
  fill(d, PLUSH.base);
  inside(d, () => {
    for (const t of [0.82, 0.88, 0.94])
      at(...along(spine, t), 1, () => braid('M-4 -30Q10 0 -4 30', 2.6));
  });
  edgeLight(d, alpha(PLUSH.shade, 0.8), -10, -22);
  edgeLight(d, PLUSH.under, 2, -3);
  edgeLight(d, PLUSH.rim, -1, 3);
  for (const i of range(6)) tuft(0.5 - i * 0.09, i % 2 ? 0.15 : -0.7, 0.06, 84 + i * 5, 16);
}

/** About the shoulder. The lantern, the hand and the forearm all lie on one `tilt`. */
export function arm(tilt: number, forearm: number): void {
  const held = (draw: () => void) => at(LANTERN.x, LANTERN.y, tilt, 1, draw);
  const upArm = (reach: number) => polar(LANTERN.x, LANTERN.y, reach, tilt - QUARTER_TURN);
  const [elbow, cuff] = [upArm(CUFF_REACH + forearm), upArm(CUFF_REACH)];
  const spine = [SHOULDER.x, SHOULDER.y, elbow[0] - 110, SHOULDER.y - 30, ...elbow, ...cuff];
  const frill = { count: 7, angles: [0.7, 2.45], length: 40, width: 9, curl: 0 } as const;
  const firelight = [0, 0.12, 0.22, 0].map((strength) => alpha(BODY, strength));
  layer(() =>
    at(-SHOULDER.x, -SHOULDER.y, 0, 1, () => {
      held(() => {
        lantern();
        at(0, 14, 0, 1, hand);
        atop(() => wash(radial(0, 0, 150, ...firelight)));
      });
      sleeve(spine);
      held(() => locks([18, -186, 9, -180, -9, -180, -18, -186], frill, DOWN));
    }),
  );
}
