// The Organist's skull and jaw, about the bridge of his nose.
import { at, both, fill, glow, haze, linear, lit, radial, solid, stroke, wash } from '../kit/paint';
import { alpha, BRASS, EMBER, FLAME, INK, mix, tone } from '../kit/palette';
import { mirrored, oval, random, range, star } from '../kit/paths';
import { edgeLight, multiplied } from './shading';

export type Face = 'composed' | 'cracked' | 'burning' | 'calm';

const SHADOW = '#463a68';
const HALF_SHADOW = '#b498a0';
const HOLLOW = '#12081e';
const SHEEN = '#fffdf4';
const IVORY = tone('#fbeed2', '#8474a0', '#f0ffff', '#ffb36b');
const CRANIUM = mirrored(
  'M0 -88C36 -88 66 -76 72 -48C74 -40 73 -34 73 -29L79 -20L74 0L87 17C86 30 75 38 62 41' +
    'C53 44 50 50 49 58C34 67 12 69 0 69',
);
const JAW = mirrored(
  'M0 118C18 118 36 113 43 102C48 82 51 56 54 26L69 26C66 54 65 76 66 98' +
    'C54 112 38 122 25 137Q12 141 0 137',
);
const SOCKET_FLOOR = 'C72 -6 69 11 59 21C47 30 26 29 14 21Z';
/** The upper edge of the left socket and of the right. */
const BROWS: Record<Face, readonly string[]> = {
  composed: ['M7 7C24 2 46 -10 68 -17', 'M7 6C18 -6 40 -28 67 -27'],
  cracked: ['M6 8C22 -1 44 -20 68 -27', 'M6 8C22 -1 44 -20 68 -27'],
  burning: ['M5 9C20 -3 42 -26 68 -35', 'M5 9C20 -3 42 -26 68 -35'],
  calm: ['M11 -4C20 -24 50 -24 66 -10', 'M11 -4C20 -24 50 -24 66 -10'],
};
const SOCKET_FIRE: Record<Face, readonly string[]> = {
  composed: [EMBER, '#b01c30', '#480a2c', INK],
  cracked: ['#ff9030', '#c82430', '#540c2c', INK],
  burning: ['#ffb040', '#e0302c', '#6d0c34', HOLLOW],
  calm: ['#11414c', '#0b1a33', HOLLOW, INK],
};
/** The room's light, in the shadow on top of his head. */
const CROWNS: Record<Face, string> = {
  composed: '#56649c',
  cracked: '#505ca4',
  burning: '#604888',
  calm: '#5c7894',
};
const RIMS: Record<Face, string> = {
  composed: '#b8ffe8',
  cracked: '#c8f0ff',
  burning: '#ffe2a0',
  calm: '#b8ffe8',
};
const FIRST_CRACK =
  'M-12 -90L-24 -72L-17 -62L-33 -48L-29 -40L-38 -16L-22 -41L-25 -47L-9 -61L-15 -72L-1 -90Z';
const LAST_CRACKS = [
  'M44 -84L36 -69L42 -62L28 -52L31 -44L20 -16L35 -44L33 -51L48 -61L42 -69L52 -80Z',
  'M-72 -50L-56 -56L-48 -51L-31 -50L-47 -47L-56 -52L-73 -44Z',
  'M-12 -61L4 -53L2 -44L8 -36L6 -45L8 -55L-11 -65Z',
];
const HAIRLINES = 'M-14 -62L2 -56L8 -62M-30 -48L-46 -54L-52 -48M52 25L58 31L54 41';
const TOOTH_WIDTH = 11;
const GOLD_TOOTH = 1;

/** `height` is negative for the lower row. */
function teeth(y: number, height: number, bow: number): void {
  for (const i of [-4, 3, -2, 1, -1, 0, -3, 2]) {
    const x = (i + 0.5) * TOOTH_WIDTH;
    const isFang = height > 0 ? i === -3 || i === 2 : i === -4 || i === 3;
    const edge = isFang
      ? `Q7 ${height * 0.9} 0 ${height * 1.65}Q-7 ${height * 0.9} -5.2 0Z`
      : `L4.8 ${height * 0.86}L0 ${height}L-4.8 ${height * 0.86}Z`;
    const enamel = i === GOLD_TOOTH && height > 0 ? BRASS : { ...IVORY, shade: HALF_SHADOW };
    at(x, y - x * x * bow, 0, 1, () =>
      solid(`M-5.2 0Q0 ${-height * 0.3} 5.2 0${edge}`, enamel, 2.4, {
        ink: 2.4,
        rim: 0.01,
        detail: () =>
          wash(
            linear(0, 0, 0, height * 1.2, alpha(SHADOW, 0.4), alpha(FLAME, 0), alpha(EMBER, 0.7)),
          ),
      }),
    );
  }
}

export function jaw(): void {
  gullet();
  jawbone();
}

export function gullet(): void {
  const throat = mirrored('M0 30L60 30L54 96L26 122L0 126');
  fill(throat, radial(0, 104, 62, SHEEN, '#ffb040', '#f0482c', '#7d0c38', HOLLOW, INK));
}

export function jawbone(): void {
  teeth(119, -13, 0.0085);
  const detail = () => {
    wash(linear(0, 36, 0, 108, HOLLOW, alpha(SHADOW, 0.8), alpha(SHADOW, 0)));
    fill('M-68 96Q-34 128 -4 128L0 136L4 128Q34 128 68 96V150H-68Z', alpha(SHADOW, 0.5));
    edgeLight(JAW, alpha(SHADOW, 0.8), -5, 0, 3);
    edgeLight(JAW, alpha(EMBER, 0.9), 0, -8, 5);
    edgeLight(JAW, FLAME, 0, -2);
    stroke('M-30 132l4 -7l-4 -5M44 116l-3 -7', HOLLOW, 1.2);
  };
  solid(JAW, IVORY, 4, { ink: 5.4, detail });
}

/** The planes of one side of his face. The left is turned from the light. */
function planes(side: number): void {
  const temple = side < 0 ? 'M30 -90C54 -74 58 -54 54 -30' : 'M46 -86C62 -70 65 -52 62 -30';
  fill(`${temple}L70 4L90 20V-90Z`, HALF_SHADOW);
  fill('M58 -78C68 -60 66 -44 64 -30L72 2L90 16V-80Z', alpha(SHADOW, side < 0 ? 0.9 : 0.55));
  fill('M88 20C72 34 54 31 42 38C34 45 36 56 37 70H72Z', SHADOW);
  fill('M84 28C70 38 56 37 49 43Q44 50 45 66L72 70Z', HOLLOW);
  fill('M17 27C24 38 22 48 17 56L27 58C26 48 31 41 40 37Q26 36 17 27Z', alpha(HALF_SHADOW, 0.7));
  stroke('M11 57V64M22 54V62M33 51V59', SHADOW, 1.6);
}

function socket(face: Face, side: number): void {
  const brow = BROWS[face][side < 0 ? 0 : 1];
  const d = brow + SOCKET_FLOOR;
  at(-2, -13, 0, 1, () => fill(`${brow}L68 0L12 16Z`, alpha(SHADOW, 0.45)));
  at(0, -7, 0, 1, () =>
    fill(`${brow}L68 0L12 16Z`, linear(8, 0, 68, 0, SHEEN, IVORY.base, HALF_SHADOW)),
  );
  lit(HOLLOW, 10, () => fill(d, HOLLOW));
  at(0, 3.4, 0, 1, () => stroke(d, face === 'calm' ? SHEEN : '#ffc888', 3.4));
  fill(d, radial(37, 9, 34, ...SOCKET_FIRE[face]));
  edgeLight(d, INK, 0, 9, 4);
  stroke(d, INK, 2.6);
  stroke(brow, INK, 6);
  if (face !== 'calm') fill('M3 -4Q3 -22 11 -38Q7 -20 7 -8Z', SHADOW);
}

function pitting(): void {
  const roll = random(2);
  for (const _ of range(12)) haze(roll(-64, 64), roll(-82, 50), roll(8, 18), '#6c4c5c', 0.13);
  for (const _ of range(70))
    fill(oval(roll(-70, 70), roll(-84, 50), roll(0.3, 1.1)), alpha(HOLLOW, 0.3));
  stroke('M30 -86l3 6l-4 4l6 4l-3 5l7 3l-1 6l7 3l1 6l6 4M-58 26l6 5l-2 6', alpha(HOLLOW, 0.6), 1);
}

function crack(d: string): void {
  stroke(d, INK, 3.4);
  lit(EMBER, 8, () => fill(d, linear(0, -90, 0, 0, '#ffe070', '#ff9a30', EMBER, '#e0302c')));
}

function wounds(face: Face): void {
  if (face === 'composed' || face === 'calm') {
    stroke('M-14 -88L-21 -73L-15 -63L-26 -52M-15 -63L-6 -60M-26 -52l2 9', HOLLOW, 1.8);
    return;
  }
  stroke(HAIRLINES, INK, 1.6);
  crack(FIRST_CRACK);
  if (face === 'burning') for (const d of LAST_CRACKS) crack(d);
}

/** Cool from the window above, and hot from his own mouth below. */
function modelling(face: Face): void {
  const crown = CROWNS[face];
  const heat = face === 'calm' ? '#ffffff' : '#ffa860';
  multiplied(() => wash(linear(0, -88, 0, 72, crown, mix(crown, SHEEN, 0.55), SHEEN, SHEEN, heat)));
  haze(-14, -50, 44, '#f0e4f0', 0.42, 0.6);
  if (face !== 'calm') both(() => haze(46, 30, 34, '#ff9040', 0.4, 0.5));
  edgeLight(CRANIUM, alpha('#1c1838', 0.8), -13, 6, 9);
  edgeLight(CRANIUM, alpha('#1c1838', 0.5), 8, 4, 7);
  fill('M-44 -62C-38 -74 -26 -79 -14 -79C-26 -74 -34 -68 -39 -56Z', alpha(SHEEN, 0.5));
  if (face !== 'calm') edgeLight(CRANIUM, alpha(EMBER, 0.95), 0, -7, 4);
  edgeLight(CRANIUM, RIMS[face], -1.6, 3);
  edgeLight(CRANIUM, FLAME, 0, -1.8);
}

export function cranium(face: Face): void {
  const nose = mirrored('M0 18C5 24 14 36 13 47C10 53 4 51 0 44');
  const detail = () => {
    both(planes);
    pitting();
    modelling(face);
    both((side) => socket(face, side));
    lit(SHADOW, 6, () => fill(nose, linear(0, 26, 0, 56, INK, HOLLOW, '#8c1c28')));
    wounds(face);
  };
  solid(CRANIUM, IVORY, 4, { rim: 2.4, ink: 6, detail });
  teeth(66, 18, 0.0066);
}

export function eye(): void {
  glow(0, 0, 26, EMBER, 0.7);
  lit(EMBER, 6, () => fill(oval(0, 0, 9.5), radial(0, 0, 9.5, SHEEN, '#ffe9a0', '#ff9a30')));
  fill(star(0, 0, 24, 12), SHEEN);
}
