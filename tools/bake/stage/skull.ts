// The Organist's skull and jaw, about the bridge of his nose.
import {
  added,
  at,
  both,
  fill,
  glow,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha, BONE, BRASS, EMBER, FLAME, INK, type Tone } from '../kit/palette';
import { mirrored, oval, random, range, star } from '../kit/paths';

export type Face = 'composed' | 'cracked' | 'burning' | 'calm';

const SHADOW = '#4a4468';
const HOLLOW = '#140a22';
const SHEEN = '#fff2d8';
const CRANIUM = mirrored(
  'M0 -98C40 -98 70 -78 74 -42C75 -28 71 -18 71 -8L82 14C83 28 72 38 58 42' +
    'C48 45 45 54 44 68C30 76 12 78 0 78',
);
const JAW = mirrored(
  'M0 130C18 130 35 125 40 114C44 90 46 66 50 36L63 36C60 66 58 84 57 112' +
    'C48 126 34 134 22 150Q10 154 0 151',
);
const SOCKETS: Record<Face, string> = {
  composed: 'M10 4C22 -4 42 -17 63 -18C70 -8 68 9 59 19C47 28 25 27 15 19Z',
  cracked: 'M9 6C20 -2 42 -22 64 -25C71 -12 69 8 59 19C47 28 25 27 15 19Z',
  burning: 'M8 8C20 -4 42 -26 66 -32C73 -14 70 10 60 22C47 31 25 29 14 21Z',
  calm: 'M12 -6C22 -22 46 -18 62 -2C66 8 62 16 56 21C44 28 24 26 15 17Z',
};
const BROWS: Record<Face, string> = {
  composed: 'M7 3C22 -6 42 -20 66 -21',
  cracked: 'M6 4C20 -4 42 -25 67 -28',
  burning: 'M5 7C20 -6 42 -29 69 -35',
  calm: 'M11 -8C22 -24 46 -20 64 -3',
};
const FIRST_CRACKS = 'M-17 -99L-24 -78L-16 -66L-29 -50L-25 -42L-33 -22';
const LAST_CRACKS =
  'M-16 -66L-2 -58L-6 -40L2 -24L0 14M-29 -50L-48 -56L-62 -44M38 -54L44 -40L38 -22' +
  'M-40 28L-34 40L-38 52L-30 70M54 24L60 31L54 42M24 30L28 44L21 56L24 72';
const BREACH = 'M14 -101L18 -82L10 -70L28 -66L37 -52L48 -62L62 -54L70 -72L50 -100Z';

function teeth(y: number, height: number, bow: number, tone: Tone): void {
  for (const i of [-4, 3, -3, 2, -2, 1, -1, 0]) {
    const x = (i + 0.5) * 10;
    const h = height * (i === -4 || i === 3 ? 1.15 : 1);
    const tooth = `M-4.6 0Q0 ${-h * 0.25} 4.6 0L4.2 ${h * 0.9}Q0 ${h * 1.08} -4.2 ${h * 0.9}Z`;
    const look = { ink: 2.6, rim: 0.01, light: [0.8, 0.6] };
    at(x, y - x * x * bow, 0, 1, () => solid(tooth, i === 1 && h > 0 ? BRASS : tone, 2.4, look));
  }
}

export function jaw(): void {
  gullet();
  jawbone();
}

export function gullet(): void {
  const throat = mirrored('M0 36L56 36L50 104L26 134L0 138');
  fill(throat, radial(0, 114, 60, FLAME, '#e0452c', '#6d1140', HOLLOW, HOLLOW));
}

export function jawbone(): void {
  teeth(131, -14, 0.008, BONE);
  solid(JAW, BONE, 6, {
    ink: 4.4,
    detail: () => {
      wash(linear(0, 50, 0, 135, HOLLOW, alpha(SHADOW, 0.75), alpha(SHADOW, 0)));
      fill('M-60 112Q-30 142 -3 140L0 150L3 140Q30 142 60 112V160H-60Z', alpha(SHADOW, 0.55));
      both(() => fill(oval(27, 135, 1.8, 1.2), HOLLOW));
    },
  });
}

function cheekAndSocket(face: Face, side: number): void {
  const temple = 'M3 -8C16 -20 36 -42 60 -42C56 -58 52 -74 38 -92C62 -82 72 -62 72 -36L66 -32';
  fill(`${temple}C42 -34 22 -14 3 -2Z`, alpha(SHADOW, side < 0 ? 0.8 : 0.5));
  fill('M82 22C70 36 52 32 40 40C33 48 35 60 36 74L70 74Z', alpha(SHADOW, 0.9));
  fill('M80 28C68 40 54 38 46 44Q41 52 42 70L70 74Z', HOLLOW);
  fill('M16 24C30 34 50 32 64 20C56 34 36 36 24 46Z', alpha(SHADOW, 0.35));
  stroke(SOCKETS[face], alpha(SHADOW, 0.8), 7);
  const embers = {
    composed: ['#8c1640', '#32092c'],
    cracked: ['#e0452c', '#6d1140'],
    burning: [EMBER, '#c2302c'],
    calm: ['#11414c', '#0b1a33'],
  }[face];
  fill(SOCKETS[face], radial(38, 6, 36, ...embers, HOLLOW, INK));
  stroke(BROWS[face], INK, 4.5);
  at(1, -6, 0, 1, () => stroke(BROWS[face], alpha(SHEEN, face === 'burning' ? 0.3 : 1), 1.8));
  stroke('M24 30Q46 35 66 22', SHEEN, 1.3);
  fill('M20 30C24 40 22 50 17 58L28 60C26 50 32 42 40 39Q28 38 20 30Z', alpha(SHADOW, 0.3));
  stroke('M10 60V70M20 56V68M30 54V66M5 -14L7 -34M70 -38Q62 -50 60 -66', alpha(SHADOW, 0.7), 1.6);
}

function weathering(): void {
  const roll = random(2);
  fill('M-76 -70C-50 -84 -60 -40 -66 -30L-72 -6L-66 22L-84 24Z', alpha('#1c2448', 0.55));
  fill('M14 -86C34 -86 48 -74 50 -58C42 -68 30 -76 12 -79Z', alpha('#ffffff', 0.3));
  stroke('M2 -98l-3 5l4 4l-4 5l4 4l-3 5l3 5l-2 6', alpha(HOLLOW, 0.45), 1.1);
  for (const _ of range(50)) {
    fill(oval(roll(-70, 70), roll(-90, -30), roll(0.4, 1.3)), alpha(HOLLOW, 0.3));
  }
}

function crack(d: string, width: number): void {
  stroke(d, INK, width + 3);
  lit(EMBER, 7, () => stroke(d, EMBER, width));
  stroke(d, FLAME, width * 0.4);
}

function wounds(face: Face): void {
  if (face !== 'cracked' && face !== 'burning') return;
  stroke('M-15 -66L-2 -60L4 -64M-29 -50L-44 -54M54 22L60 30L56 40M-40 28L-34 40L-38 50', INK, 1.4);
  crack(FIRST_CRACKS, 3);
  if (face !== 'burning') return;
  crack(LAST_CRACKS, 1.8);
  stroke(BREACH, INK, 5);
  lit(EMBER, 12, () => fill(BREACH, radial(40, -84, 40, '#fff3d6', FLAME, EMBER, '#8c1640')));
}

function monocle(): void {
  fill(oval(39, 4, 28), linear(20, -20, 60, 30, alpha('#b5ffe6', 0.3), alpha('#b5ffe6', 0)));
  stroke(oval(39, 4, 28), INK, 7.5);
  stroke(
    oval(39, 4, 28),
    linear(20, -24, 56, 30, BRASS.rim, BRASS.base, BRASS.shade, BRASS.under),
    4,
  );
  stroke('M20 -4Q24 -14 34 -17', alpha('#ffffff', 0.7), 2);
  const chain = 'M62 22C66 60 72 96 80 70Q85 50 80 26';
  stroke(chain, INK, 4.4);
  stroke(chain, BRASS.under, 2.4, [1.5, 3.4]);
}

export function cranium(face: Face): void {
  const isBurning = face === 'burning';
  const rim = { composed: BONE.rim, cracked: '#ffb0d8', burning: '#8fb4ff', calm: BONE.rim }[face];
  const crown = face === 'cracked' ? '#3c1450' : '#1c2c58';
  const gloom = isBurning
    ? linear(0, -70, 0, 70, '#0c0c2cf4', '#221a4ad0', '#8a3a4a70', alpha(EMBER, 0.1))
    : linear(0, -100, 0, 10, alpha(crown, 0.85), alpha('#6a5a8c', 0.36), alpha('#8a6a90', 0));
  solid(CRANIUM, { ...BONE, base: '#f6e6c6', rim }, 7, {
    rim: 2.4,
    ink: 5,
    detail: () => {
      at(0, 2, 0, 0.99, () => fill(CRANIUM, gloom));
      weathering();
      both((side) => cheekAndSocket(face, side));
      fill(mirrored('M0 17C5 22 13 38 13 49C10 56 4 54 0 48'), HOLLOW);
      if (isBurning) glow(0, 46, 14, EMBER);
      wounds(face);
      added(() => wash(linear(0, 20, 0, 84, alpha(EMBER, 0), alpha(EMBER, 0.16))));
    },
  });
  teeth(74, 21, 0.0062, isBurning ? { ...BONE, base: '#ffd9a0', shade: '#a8483c' } : BONE);
  if (face === 'composed') monocle();
}

export function eye(): void {
  glow(0, 0, 34, EMBER, 0.7);
  lit(EMBER, 8, () => {
    stroke(oval(0, 0, 9), EMBER, 2.4);
    fill(oval(0, 0, 4.6), '#fff1cf');
  });
  added(() => fill(star(0, 0, 26, 13), alpha(FLAME, 0.85)));
}
