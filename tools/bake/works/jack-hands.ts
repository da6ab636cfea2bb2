// Jack's fist, seen from the palm's side, round a bulb whose neck is at the origin.
// `squeeze` runs from 0, for a loose hold, to 1.
import { WRIST } from '../../../renderer/modes/run/descent/jack/parts';
import { hoop } from '../foes/materials';
import { sausage } from '../foes/modelling';
import { at, atop, fill, haze, layer, linear, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { type Curve, lerp, oval, pentacle, tube } from '../kit/paths';
import { type Glaze, sculpt } from '../kit/sculpt';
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
  'M44 -114H94C92 -96 120 -88 123 -58C125 -34 118 0 108 22H34C20 -10 20 -58 32 -76C40 -88 45 -96 44 -114Z';
/** From the little one to the first, each from its knuckle, under the bulb, to its tip, and its radius. */
const FINGERS: readonly (readonly [Curve, number])[] = [
  [[116, 20, 122, 12, 119, -4, 110, -15], 12],
  [[92, 29, 98, 16, 95, -2, 87, -17], 13.5],
  [[64, 32, 68, 18, 67, 2, 62, -14], 14.5],
  [[36, 27, 32, 16, 32, 2, 37, -12], 14.5],
];

const flick = (curve: Curve, girth: number) => tube(curve, (t) => Math.sin(t * Math.PI) * girth);

/** It shades whatever is already drawn, and takes the horn's light on its edge. */
function kid(d: string, depth: number, paint?: () => void): void {
  atop(() => at(5, 3, 0, 1, () => fill(d, alpha(SHADOW, 0.5))));
  sculpt(d, KID, depth, { ink: 5.6, paint });
  edgeLight(d, HORNLIGHT, 2.6, -1.4);
}

/** What the fist leaves no room for swells out behind it. */
function bulb(squeeze: number): void {
  const [x, r] = [lerp(150, 162, squeeze), lerp(47, 57, squeeze)];
  const [top, foot, end] = [-8 - r, r - 8, x + r * 0.92];
  const d = `M4 -14C12 -14 12 -34 28 -36C60 -44 92 -30 112 -36C126 -40 ${x - 26} ${top} ${x} ${top}
    C${x + r * 0.55} ${top} ${end} ${-8 - r * 0.55} ${end} -8C${end} ${r * 0.55 - 8} ${x + r * 0.55} ${foot} ${x} ${foot}
    C${x - 24} ${foot} 130 30 116 26H28C12 27 12 14 4 14Z`;
  sculpt(d, RUBBER, 26, {
    ink: 6,
    swellings: [[oval(x, -8, r * 0.5), 16, 8]],
    paint: () => {
      haze(x + 8, r * 0.4, r, '#ff7838', 0.8);
      at(x + r * 0.24, -4, 0.3, [0.85, 1], () => fill(pentacle(0, 0, r * 0.46), '#ffc848'));
      // Each fingertip sinks into a dent of its own.
      for (const [bone, girth] of FINGERS)
        fill(oval(bone[6], bone[7] - 2, girth + 2.5, girth + 4), alpha(DEEP_RUBBER, 0.55));
    },
  });
  edgeLight(d, alpha(DEEP_RUBBER, 0.45), -7, -8);
  const reach = lerp(136, 150, squeeze);
  for (const y of [-26, -14, 12])
    fill(flick([114, y, 124, y, 132, y * 1.15, reach, y * 1.6], 2), DEEP_RUBBER);
}

/** Each comes up from behind the bulb, turns at a knuckle, and digs its tip in. */
function fingers(squeeze: number): void {
  at(0, (1 - squeeze) * 5, 0, 1, () => {
    for (const [bone, r] of FINGERS) {
      const [x, y] = bone;
      kid(sausage(bone, r, r - 2), 10, () => {
        fill(oval(x, y + 15, r * 1.8, 17), '#b890b4');
        haze(x - r, y, 26, HORNLIGHT, 0.7);
      });
      fill(flick([x - 8, y - 6, x - 4, y - 2, x + 4, y - 2, x + 9, y - 7], 1.3), SHADOW);
    }
  });
}

/** Its ball is part of the palm, and its end clamps down over the top of the bulb. */
function thumb(squeeze: number): void {
  const d =
    'M60 -92C44 -96 26 -82 15 -64C7 -52 5 -41 14 -32C24 -20 38 -8 54 -6C73 -4 79 -27 63 -35C54 -39 46 -45 42 -52C58 -52 72 -62 72 -78Z';
  at(0, 0, (squeeze - 1) * 0.05, 1, () => {
    kid(d, 11);
    fill(flick([43, -51, 38, -53, 33, -54, 27, -52], 1.6), INK);
    fill(flick([44, -33, 40, -29, 37, -25, 36, -18], 1.2), SHADOW);
  });
}

export function fist(squeeze: number): void {
  layer(() => {
    kid(PALM, 16, () => wash(linear(0, -96, 0, -40, KID.colour, KID.colour, '#a078a4')));
    fill(flick([84, -82, 90, -74, 98, -68, 112, -66], 1.3), SHADOW);
    bulb(squeeze);
    hoop(0, 11, 18, GILT);
    fingers(squeeze);
    thumb(squeeze);
    at(WRIST.x, WRIST.y, 0, 1, () => {
      kid(sausage([-31, 32, -16, 43, 16, 43, 31, 32], 10), 7);
      collar();
    });
    atop(() => {
      wash(linear(6, 20, 76, 0, alpha(HORNLIGHT, 0.45), alpha(HORNLIGHT, 0)));
      wash(linear(50, 0, 220, -50, ...[0, 0.16, 0.14].map((each) => alpha(DEEP_RUBBER, each))));
    });
  });
  if (squeeze === 0) return;
  for (const angle of [-1.5, -1.15, -0.8])
    at(160, -8, angle, 1, () => fill(flick([65, 0, 72, 0, 80, 0, 88, 0], 2.4), '#ffb888'));
}
