// Jack's fist, seen from the palm's side, round a bulb whose neck is at the origin.
// `squeeze` runs from 0, for a loose hold, to 1.
import { WRIST } from '../../../renderer/modes/run/descent/jack/parts';
import { hoop } from '../foes/materials';
import { sausage } from '../foes/modelling';
import { at, atop, fill, haze, layer, linear, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { type Curve, lerp, oval, pentacle, tube } from '../kit/paths';
import { type Glaze, sculpt } from '../minder/sculpt';
import { edgeLight } from '../stage/shading';
import { GILT } from './jack-box';
import { collar } from './jack-springs';

const KID: Glaze = {
  colour: '#fcf0e0',
  shadows: ['#603870', '#a078a4', '#e4c8d0'],
  rim: '#ffb888',
  gleam: '#fffcf4',
};
const RUBBER: Glaze = {
  colour: '#dc1838',
  shadows: ['#401040', '#884070', '#c8a0b0'],
  rim: '#ff8860',
  gleam: '#fff4e8',
};
const DEEP_RUBBER = '#38062c';
const SHADOW = '#48205c';
const HORNLIGHT = '#d8f860';
const PALM =
  'M46 -104H92C90 -84 116 -76 119 -46C121 -24 116 0 108 22H28C18 -10 18 -50 32 -68C40 -78 47 -86 46 -104Z';
/** From the little one to the first: where its knuckle and its tip are, and its radius. */
const FINGERS = [
  [113, 24, 104, -17, 11.5],
  [90, 34, 84, -22, 13],
  [63, 39, 61, -22, 14],
  [35, 35, 38, -16, 14],
] as const;

const flick = (curve: Curve, girth: number) => tube(curve, (t) => Math.sin(t * Math.PI) * girth);

/** It shades whatever is already drawn, and takes the horn's light on its edge. */
function kid(d: string, depth: number, paint?: () => void): void {
  atop(() => at(5, 3, 0, 1, () => fill(d, alpha(SHADOW, 0.5))));
  sculpt(d, KID, depth, { ink: 5.6, paint });
  edgeLight(d, HORNLIGHT, 2.6, -1.4);
}

/** What the fist leaves no room for swells out behind it. */
function bulb(squeeze: number): void {
  const [x, r] = [lerp(142, 153, squeeze), lerp(42, 52, squeeze)];
  const waist = 'M4 -14C12 -14 12 -27 26 -28Q70 -40 130 -24V26Q70 40 26 28C12 27 12 14 4 14Z';
  const d = waist + sausage([x - 4, 0, x - 2, 0, x, 0, x + 1, 0], r);
  const ball = oval(x, 0, r + 2, r);
  stroke(d, INK, 6);
  sculpt(waist, RUBBER, 14, { ink: 0 });
  sculpt(ball, RUBBER, 34, {
    ink: 0,
    paint: () => {
      haze(x + 8, r * 0.5, r, '#ff7838', 0.9);
      at(x + r * 0.34, 2, 0.3, [0.8, 1], () => {
        stroke(pentacle(0, 0, r * 0.52), DEEP_RUBBER, 3);
        fill(pentacle(0, 0, r * 0.52), '#ffc848');
      });
    },
  });
  edgeLight(ball, alpha(DEEP_RUBBER, 0.45), -7, -8);
  for (const y of [-20, -7, 8, 20])
    fill(flick([112, y, 122, y, 130, y * 1.2, lerp(130, 144, squeeze), y * 1.7], 2.2), DEEP_RUBBER);
}

function fingers(squeeze: number): void {
  for (const [x, y, tipX, tipY, r] of FINGERS) {
    const tip = tipY + (1 - squeeze) * 9;
    const d = sausage([x, y, x + 1, y - 14, tipX + 3, tip + 16, tipX, tip], r, r - 1.6);
    kid(d, 9, () => fill(oval(x, y + 14, r * 1.6, 15), '#d4b4c8'));
    const joint = lerp(y, tip, 0.36);
    fill(flick([x - 8, joint, x - 4, joint + 3, x + 2, joint + 3, x + 6, joint], 1.2), SHADOW);
  }
}

/** Its ball is part of the palm, and its end locks the first two fingers down. */
function thumb(squeeze: number): void {
  const d =
    'M62 -80C46 -86 28 -74 16 -54C8 -42 6 -32 15 -23C26 -12 44 -4 60 -3C78 -2 82 -24 66 -29C56 -32 48 -35 43 -41C58 -42 72 -52 72 -66Z';
  at(0, 0, (squeeze - 1) * 0.05, 1, () => {
    kid(d, 11);
    fill(flick([44, -40, 38, -42, 33, -43, 27, -41], 1.6), INK);
    fill(flick([46, -27, 42, -23, 40, -19, 40, -13], 1.2), SHADOW);
  });
}

export function fist(squeeze: number): void {
  layer(() => {
    kid(PALM, 16, () => wash(linear(0, -76, 0, -26, KID.colour, KID.colour, '#a078a4')));
    fill(flick([84, -70, 90, -62, 98, -56, 110, -54], 1.3), SHADOW);
    bulb(squeeze);
    hoop(0, 11, 18, GILT);
    fingers(squeeze);
    thumb(squeeze);
    at(WRIST.x, WRIST.y, 0, 1, () => {
      kid(sausage([-31, 32, -16, 43, 16, 43, 31, 32], 10), 7);
      collar();
    });
    atop(() => wash(linear(10, 30, 70, 0, alpha(HORNLIGHT, 0.25), alpha(HORNLIGHT, 0))));
  });
}
