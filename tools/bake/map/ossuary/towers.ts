// What the landings stand on. A landing's middle is the origin.
import { bone, candle, skull } from '../../kit/bones';
import { at, both, fill, glow, linear, solid, stroke } from '../../kit/paint';
import { alpha, BRASS, EMBER, FLAME, fogged, INK, LINING, OLD_BONE, tone } from '../../kit/palette';
import { box, lancet, mirrored, oval, polar, random, range, TAU } from '../../kit/paths';
import { towerOf } from '../act-map';

const DUSK = '#0b1430';
const MASONRY = tone('#36517a', '#182244', '#6fe0cc', '#22305a');
const PAVING = tone('#5f83a0', '#3c567c', '#c4fff0', '#8fd0d0');
const RELIC_BONE = { ...fogged(OLD_BONE, '#1c2850', 0.22), ink: INK };
const SIDELIT = { light: [1, 0] };

function courses(): void {
  const roll = random(2);
  for (const row of range(28)) {
    const y = 28 + row * 12;
    stroke(`M-50 ${y}q50 16 100 0`, alpha(INK, 0.4), 1);
    for (let x = -44 + (row % 2) * 9; x < 46; x += 18) {
      const top = y + 8 * (1 - (x / 50) ** 2);
      stroke(`M${x} ${top}v12`, alpha(INK, 0.35), 1);
      if (roll() < 0.25) fill(box(x + 1, top + 1, 16, 10), alpha('#9fd8e8', 0.1));
    }
  }
}

function shaft(half: string): void {
  solid(mirrored(half), MASONRY, 30, { ...SIDELIT, detail: courses });
}

function litWindow(x: number, y: number, w: number, h: number): void {
  stroke(lancet(x, y, w, h), INK, 3);
  fill(lancet(x, y, w, h), linear(0, y, 0, y - h, FLAME, '#e8742c', '#7a2440'));
  stroke(`M${x} ${y}v${-h}M${x - w} ${y - h * 0.45}h${w * 2}`, INK, 1.3);
  glow(x, y - h / 2, h, EMBER, 0.25);
}

function columbarium(): void {
  shaft('M0 0L50 8L46 30L36 44L36 360');
  for (const i of range(15)) {
    const [x, y] = [((i % 3) - 1) * 22, 76 + Math.floor(i / 3) * 36 - Math.abs((i % 3) - 1) * 3];
    fill(lancet(x, y, 8, 27), '#070a1c');
    if (i % 5 === 2) candle(x, y, 8, 2.6);
    else skull(x, y - 7, 6, RELIC_BONE);
  }
}

function belfry(): void {
  shaft('M0 0L48 8L42 34L34 48L34 360');
  both(() => solid('M46 16Q50 60 42 84L48 96V360H32V92Q42 60 36 30Z', MASONRY, 7, SIDELIT));
  litWindow(0, 92, 11, 42);
  for (const x of [-11, 11]) litWindow(x, 138, 5, 24);
}

function backbone(): void {
  for (const i of range(13).reverse()) {
    at(Math.sin(i * 0.9) * 5, 40 + i * 25, Math.cos(i * 0.9) * -0.1, 1, () => {
      both(() => solid('M18 -6Q36 -8 48 8Q32 4 18 8Z', RELIC_BONE, 4));
      solid(mirrored('M0 -10L25 -13Q17 0 26 11Q14 18 0 18'), RELIC_BONE, 16, SIDELIT);
    });
  }
  both(() => {
    for (const x of [44, 24]) bone([x * 0.3, 44], [x, 14], 5, RELIC_BONE);
  });
}

function keep(): void {
  shaft('M0 0L52 8L50 36L38 46L42 360');
  for (const x of [-40, -22, 0, 22, 40]) fill(lancet(x, 48 - Math.abs(x) * 0.25, 5, 16), '#0a0e26');
  solid('M-17 40H17V124L8 114L0 130L-9 113L-17 122Z', fogged(LINING, DUSK, 0.2), 9, SIDELIT);
  stroke('M-12 44V110M12 44V110', alpha(BRASS.base, 0.7), 1);
  skull(0, 80, 8, BRASS);
}

function landing(): void {
  solid('M-54 0V10A54 19 0 0 0 54 10V0Z', MASONRY, 22, SIDELIT);
  for (const i of range(9)) {
    const [x, y] = polar(0, 0, 54, ((i + 0.5) * TAU) / 18);
    stroke(`M${x} ${y * 0.35}v10`, alpha(INK, 0.55), 1.2);
  }
  const detail = () =>
    at(0, 0, 0, [1, 0.35], () => {
      const joints = range(12).map(
        (i) => `M${polar(0, 0, 32, (i * TAU) / 12)}L${polar(0, 0, 56, (i * TAU) / 12)}`,
      );
      stroke(oval(0, 0, 32) + joints.join(''), alpha(INK, 0.4), 1.6);
    });
  solid(oval(0, 0, 54, 19), PAVING, 3, { detail });
}

const standing = (drawShaft: () => void) => () =>
  towerOf(drawShaft, landing, alpha(DUSK, 0.84), '#7fe8d8');

export const TOWERS = {
  perch: standing(backbone),
  tower: standing(columbarium),
  turret: standing(belfry),
  keep: standing(keep),
};
