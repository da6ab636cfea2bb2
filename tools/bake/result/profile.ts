// The Seamstress from the side, with her eyes shut. She faces left, about her ear.
import { at, fill, haze, inside, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, oval, range } from '../kit/paths';
import { GILT, goldThread, OUTLINE, sliver, VELVET } from '../seamstress/materials';
import { edgeLight } from '../stage/shading';

const [SKIN, SHADE, DEEP_SHADE] = ['#fce8e4', '#c8a0d0', '#8060b0'];

const PROFILE =
  'M-58 -112C-80 -94 -90 -66 -91 -44C-91 -33 -87 -26 -89 -17C-93 -2 -102 11 -110 22C-115 30 -109 36 -98 39' +
  'C-95 42 -97 48 -101 54C-102 58 -97 61 -94 63C-99 66 -99 72 -94 76C-88 79 -86 83 -88 92' +
  'C-90 106 -80 115 -64 113C-52 112 -42 110 -36 116C-28 126 -26 150 -30 200H80L70 -90Z';

const [LAMPLIGHT, DUSK] = ['#ffc878', '#7040b0'];
const BROW = [-86, -43, -68, -54, -46, -52, -24, -34];

function eye(): void {
  const lash = [-79, -12, -70, 1, -52, 3, -32, -11];
  const lid = 'M-79 -12C-70 1 -52 3 -32 -11C-44 -34 -74 -36 -79 -12Z';
  haze(-58, -20, 38, '#9858c8', 0.7, 0.7);
  fill(lid, linear(-76, -10, -36, -22, '#e0a8e8', '#9848c0', '#582890'));
  stroke('M-77 -20C-70 -32 -52 -31 -40 -21', alpha('#401870', 0.7), 1.2);
  fill(sliver(lash, 2.8), OUTLINE);
  for (const i of range(8)) {
    const [x, y] = along(lash, 0.06 + i * 0.115);
    const sweep = i * 2.2 - 11;
    fill(sliver([x, y - 2, x, y + 4, x + sweep / 2, y + 8, x + sweep, y + 10], 1.1), OUTLINE);
  }
}

function features(): void {
  wash(linear(-100, 0, 30, 10, '#fff4e0', SKIN, '#f0d0e0', SHADE));
  fill(
    'M-20 -110C-60 -84 -14 -40 -14 4C-14 30 -30 50 -34 70Q-40 96 -62 113L80 210V-110Z',
    alpha(SHADE, 0.6),
  );
  fill('M-60 113C-24 104 6 86 18 44H80V210H-50V118Z', DEEP_SHADE);
  fill('M0 22C-20 44 -40 52 -56 56C-40 62 -26 66 -30 84L20 60Z', alpha(SHADE, 0.4));
  fill(sliver([-84, -30, -80, -10, -86, 6, -90, 20], 2.6), alpha(SHADE, 0.45));
  fill(sliver([-70, 18, -60, 19, -48, 17, -36, 9], 1.8), alpha('#ffffff', 0.7));
  haze(-48, 32, 40, '#ff7898', 0.6);
  fill('M-110 33Q-96 30 -88 24Q-80 32 -88 39L-97 43Z', alpha(SHADE, 0.8));
  fill(sliver([-95, 77, -88, 80, -82, 80, -76, 78], 2.4), SHADE);
  wash(linear(-90, -10, 30, 30, alpha(DUSK, 0.04), alpha(DUSK, 0.2), alpha(DUSK, 0.55)));
  edgeLight(PROFILE, alpha(LAMPLIGHT, 0.7), 10, 0, 8);
  edgeLight(PROFILE, '#fffcf0', 3, 0);
  fill(sliver([-102, 34, -98, 31, -93, 31, -89, 34], 1.6), '#582860');
  stroke('M-88 23Q-80 30 -86 37', DEEP_SHADE, 1.2);
  fill(`M-104 52L-98 52Q-88 58 -73 58Q-84 65 -96 63Z`, '#98123c');
  fill(`M-102 63Q-84 65 -73 58Q-80 75 -96 77Z`, '#dc3060');
  fill(sliver([-95, 68, -92, 70, -88, 69, -85, 67], 1.3), '#ffc8d0');
  fill(sliver([-97, 62, -88, 65, -78, 63, -69, 56], 1.2), OUTLINE);
  eye();
  fill(sliver(BROW, 2.8), '#201048');
  goldThread('M-72 -74l6 6m0 -6l-6 6M-67 -85l6 6m0 -6l-6 6', 1.1);
}

export function profile(): void {
  lit(alpha(LAMPLIGHT, 0.6), 18, () => stroke(PROFILE, OUTLINE, 3.6));
  inside(PROFILE, features);
}

/** One of her crown's needles, which points along x. */
export function crownSpike(): void {
  solid('M0 -5L32 -8L60 0L32 8L0 5Z', GILT, 4, { ink: 4, light: [0, -1] });
  fill(oval(32, 0, 8, 2.2), OUTLINE);
}

export const jewel = (x: number, y: number, r: number) =>
  solid(oval(x, y, r), { ...VELVET, base: '#ff3d9e' }, r / 3, { ink: 2, rim: 0.8 });

/** It goes on over her hair. */
export function tiara(): void {
  const band = [-52, -126, -20, -126, 16, -100, 34, -48];
  for (const i of range(5).reverse()) {
    const [x, y, heading] = along(band, 0.1 + i * 0.19);
    at(x, y, heading - 1.8, 0.9 - i * 0.11, crownSpike);
  }
  lit(OUTLINE, 6, () => fill(sliver(band, 8), OUTLINE));
  solid(sliver(band, 6.5), GILT, 3, { ink: 3, light: [-1, 0] });
  for (const t of [0.29, 0.48, 0.67]) {
    const [x, y] = along(band, t);
    jewel(x, y, 4.4);
  }
}
