import { candle } from '../kit/bones';
import { at, both, fill, glow, linear, radial, solid, stroke } from '../kit/paint';
import { alpha, dyed, INK, MINT, tone } from '../kit/palette';
import { diamond, mirrored, oval, range } from '../kit/paths';
import { GILT, IVORY, NIGHT, SILVER, VELVET } from '../relics/materials';
import {
  bead,
  chain,
  deathsHead,
  etch,
  gem,
  glint,
  part,
  shine,
  studs,
  wire,
} from '../relics/parts';

export const OLD_IVORY = tone('#f0dcb8', '#8f6f8a', '#fff0c8', '#ffb36b');
export const PEACOCK = tone('#14707c', '#0c3050', '#ffd08a', '#1f9a94');
const HEAD_Y = -300;

function teeth(y: number, lift: number, goldAt: number): void {
  for (const i of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
    at(i * 8.2, y - i * i * lift, -i * 0.06, 1, () =>
      part('M-4 -6H4V4Q0 8 -4 4Z', i === goldAt ? GILT : IVORY, 1.5),
    );
  }
}

export function jaw(): void {
  at(0, HEAD_Y, 0, 1, () => {
    solid(mirrored('M0 26L47 24Q48 62 26 80Q14 94 0 94'), OLD_IVORY, 6);
    fill(mirrored('M0 26L40 26Q38 62 0 70'), '#2a0a28');
    teeth(68, 0.85, -9);
    etch('M0 82v8M-16 80q4 4 8 4', 1.2);
  });
}

function loupe(): void {
  chain([46, 6, 70, 40, 72, 0, 58, -22], 13, GILT, 0.9);
  part(oval(26, -2, 25), GILT, 4, () => studs(oval(26, -2, 22), GILT.shade, 2, 5.5));
  part(oval(28, -2, 18), dyed(MINT), 1, () => {
    fill(oval(28, -2, 18), radial(28, 0, 19, '#f0fff8', MINT, '#0c7c70'));
    fill(oval(25, 0, 9), '#0c5058');
    fill(diamond(25, 0, 4, 8), INK);
    fill('M8 -22H48V-11Q28 -15 8 -8Z', alpha(NIGHT, 0.75));
    shine('M34 10q6 -3 8 -10', 2);
  });
  glow(28, -2, 44, MINT, 0.4);
}

function face(): void {
  const cranium = mirrored('M0 -62C36 -62 56 -42 55 -10Q52 4 59 18Q56 34 40 36Q32 54 0 56');
  solid(cranium, OLD_IVORY, 8, {
    light: [0.3, 0.5],
    detail() {
      fill('M-60 -64H60V-32Q0 -18 -60 -24Z', alpha('#3a1a50', 0.55));
      both(() => etch('M56 20Q42 18 36 32M10 26q8 4 10 12', 1.6));
      fill(oval(-40, 22, 9, 5), alpha('#ff4f8a', 0.4));
    },
  });
  part(
    'M-8 4Q-16 -14 -46 -12Q-50 12 -30 14Q-16 14 -8 4Z',
    { ...OLD_IVORY, base: NIGHT, shade: NIGHT },
    1,
  );
  etch('M-46 -11l-8 -6M-40 -13l-5 -8M-33 -13l-3 -8', 2, 1);
  glow(-27, 2, 22, '#ffb03c', 0.9);
  glint(-27, 2, 9, '#ffe8a8');
  fill('M0 12Q8 24 7 31L0 28L-7 31Q-8 24 0 12Z', NIGHT);
  teeth(53, 0.85, 2);
  loupe();
}

function hat(): void {
  for (const i of range(3)) {
    at(40, -24, 0.5 + i * 0.36, 1 - i * 0.12, () =>
      part(
        'M0 0C-20 -30 -16 -76 14 -96C10 -80 26 -40 0 0Z',
        i === 1 ? dyed('#ffb03c') : VELVET,
        5,
        () =>
          etch('M0 0Q-4 -50 12 -92M-1 -30l-10 -10M0 -44l-11 -12M0 -36l12 -10M3 -56l12 -10', 1.1),
      ),
    );
  }
  solid('M-52 -4Q-44 -40 -50 -68Q0 -88 44 -70Q42 -40 54 -4Z', PEACOCK, 10, {
    detail() {
      part('M-56 -30Q0 -18 56 -30V2H-56Z', VELVET, 4, () =>
        studs('M-50 -25Q0 -14 54 -25', GILT.base, 2.4, 7),
      );
      stroke('M-34 -62l18 -3l3 16l-18 3Z', '#ffd08a', 1.1, [2.4, 3]);
    },
  });
  const brim = 'M-140 22Q-110 -12 0 -10Q100 -14 138 2Q110 26 0 14Q-80 10 -140 22Z';
  solid(brim, PEACOCK, 5, {
    detail: () => fill(brim, linear(0, -10, 0, 22, '#0000', alpha(NIGHT, 0.5))),
  });
  wire('M-140 22Q-80 10 0 14Q110 26 138 2', GILT, 2.4);
  deathsHead(0, -14, 12, MINT, GILT);
  for (const [x, y, height] of [
    [-104, 7, 22],
    [-86, 2, 38],
    [-69, 0, 18],
    [96, 2, 20],
  ])
    candle(x, y, height, 5);
  for (const [x, y, drop] of [
    [-132, 21, 24],
    [-108, 18, 36],
    [-84, 16, 18],
    [88, 18, 30],
    [110, 14, 18],
    [130, 8, 34],
  ]) {
    stroke(`M${x} ${y}v${drop}`, GILT.base, 1.2);
    if (drop > 25) gem(x, y + drop, 5, 8, drop > 33 ? '#ff4fa3' : MINT);
    else bead(x, y + drop, 4.4, drop > 20 ? SILVER : GILT);
  }
}

export function head(): void {
  at(0, HEAD_Y, 0, 1, () => {
    both(() => wire(oval(60, 36, 10, 13), GILT, 3));
    face();
    at(0, -50, -0.08, 1, hat);
  });
}
