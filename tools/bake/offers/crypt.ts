/** The chapel that the shrines stand in. */
import { bone, candle, heap, skull } from '../kit/bones';
import { dust, mist, vault, vignette } from '../kit/ossuary';
import { added, at, both, fill, g, glow, linear, radial, solid, stroke, wash } from '../kit/paint';
import {
  alpha,
  BRASS,
  DEEP,
  fogged,
  INK,
  LINING,
  MINT,
  mix,
  OLD_BONE,
  STONE,
} from '../kit/palette';
import { along, box, diamond, lancet, oval, poly, random, range, tube } from '../kit/paths';
import { chain, scroll } from '../relics/parts';

const FLOOR_Y = 530;
const GHOST_FLAME = '#3fe8b0';

function niches(): void {
  const roll = random(2);
  const tone = fogged(OLD_BONE, '#0c3a4c', 0.66);
  for (const row of range(10)) {
    for (const column of range(31)) {
      const [x, y] = [(column - 15 + (row % 2) / 2) * 44, 60 + row * 52];
      fill(lancet(x, y, 17, 44), alpha(DEEP, 0.6));
      stroke(`M${x - 20} ${y + 2}h40`, alpha(MINT, 0.14), 2);
      if (roll() < 0.12) candle(x, y, 12, 2.6, GHOST_FLAME, '#eafff6');
      else skull(x, y - 13, 11, tone, roll(-0.2, 0.2));
    }
  }
}

/** One half of a bay: a column of bones and the rib that springs from it. */
function bay(x: number, r: number, fog: number): void {
  const tone = fogged(OLD_BONE, '#08203a', fog);
  const rib = [x, 250, x + 6, 90, x * 0.66, 0, 0, -20 - r * 4];
  solid(
    tube(rib, (t) => r * (1 - t * 0.3)),
    tone,
    r * 0.7,
  );
  for (const i of range(20)) {
    const [px, py, heading] = along(rib, i / 20);
    at(px, py, heading, 1, () => stroke(`M0 ${-r * 0.8}q4 ${r * 0.8} 0 ${r * 1.6}`, tone.ink, 1.4));
  }
  for (const side of [-1, 1, 0]) {
    bone([x + side * r, 266], [x + side * r, 400], r * 0.66, tone);
    bone([x + side * r, 410], [x + side * r, FLOOR_Y + 10], r * 0.66, tone);
  }
  for (const side of [-1, 1, 0])
    skull(x + side * r * 1.1, 250, r * 0.95, tone, side * 0.3, side ? undefined : GHOST_FLAME);
}

function banner(x: number): void {
  const tone = fogged(LINING, DEEP, 0.42);
  at(x, 0, 0, 1, () => {
    solid('M-34 -10H34V196L22 180L14 214L0 192L-12 226L-22 190L-34 206Z', tone, 9, {
      light: [-1, 0],
    });
    stroke('M-27 0V184M27 0V176', alpha(BRASS.base, 0.55), 1.6);
    stroke(diamond(0, 132, 15, 22), alpha(BRASS.base, 0.7), 2);
    both(() => scroll(2, 170, -0.5, 1.1, alpha(BRASS.base, 0.6)));
  });
}

function chandelier(x: number, y: number): void {
  const tone = fogged(OLD_BONE, '#0c2c40', 0.35);
  chain([x, -10, x, 20, x, 40, x, y - 20], Math.round(y / 6), fogged(BRASS, DEEP, 0.5));
  at(x, y, 0, 1, () => {
    glow(0, -14, 120, GHOST_FLAME, 0.3);
    both(() => {
      for (const reach of [48, 26]) {
        solid(
          tube([0, 0, reach * 0.4, 26, reach, 22, reach, -4], (t) => 4 - t * 1.5),
          tone,
          2,
          { ink: 2 },
        );
        candle(reach, -4, 15, 3.2, GHOST_FLAME, '#eafff6');
      }
    });
    skull(0, 0, 14, tone, 0, GHOST_FLAME);
  });
}

function flagstones(): void {
  const roll = random(6);
  const rows = [0, 14, 34, 62, 100, 148, 210];
  const corner = (column: number, row: number) => [
    column * (70 + rows[row] * 0.62),
    FLOOR_Y + rows[row],
  ];
  fill(box(-640, FLOOR_Y, 1280, 200), INK);
  for (const row of range(6)) {
    for (const column of range(20).map((i) => i - 10)) {
      const d = poly([
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ]);
      const base = mix((row + column) % 2 ? '#12283e' : '#1c4256', DEEP, row * 0.11 + roll(0, 0.2));
      solid(d, { ...STONE, base, shade: base, rim: mix(base, MINT, 0.16), under: base }, 2, {
        ink: 2.4,
        rim: 1,
      });
    }
  }
}

function foreground(): void {
  heap(
    470,
    670,
    (x) => 770 - (x - 470) * 0.62,
    760,
    20,
    (row) => fogged(OLD_BONE, '#050a18', 0.78 + row * 0.03),
  );
}

export function crypt(): void {
  vault(640, 260);
  at(640, 0, 0, 1, () => {
    niches();
    wash(radial(0, 280, 700, alpha('#1b8a8c', 0.3), alpha(DEEP, 0.2), alpha(DEEP, 0.5)));
    both(() => {
      bay(170, 10, 0.68);
      bay(380, 15, 0.58);
      banner(500);
      bay(604, 23, 0.46);
    });
    added(() =>
      fill('M-60 0H60L420 530H-420Z', linear(0, 0, 0, 530, alpha(MINT, 0.14), alpha(MINT, 0))),
    );
    heap(
      -650,
      660,
      (x) => 496 - Math.abs(x) * 0.06 + Math.cos(x / 56) * 12,
      FLOOR_Y + 10,
      13,
      (row) => fogged(OLD_BONE, '#081a2e', 0.5 + row * 0.06),
      3,
    );
    flagstones();
    both(() => {
      chandelier(186, 62);
      mist(520, 540, 320, 0.7);
      foreground();
    });
    fill(oval(0, 720, 560, 110), alpha(INK, 0.25));
  });
  dust(60, MINT, [0, 0, 1280, 520]);
  wash(linear(0, 0, 0, 720, alpha(INK, 0.5), alpha(DEEP, 0.25), alpha(DEEP, 0.1), alpha(INK, 0.4)));
  vignette(0.6);
}

const SHEEN_STEPS = 12;

/** The room's lit surfaces as a mask, so that a shrine's colour can fall on them and not in the gaps. */
export function cryptSheen(): void {
  crypt();
  const image = g.getImageData(0, 0, g.canvas.width, g.canvas.height);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    const cover = Math.min(1, Math.max(0, (data[i + 1] - 14) / 70));
    data.fill(255, i, i + 3);
    data[i + 3] = (Math.round(cover * SHEEN_STEPS) / SHEEN_STEPS) * 255;
  }
  g.putImageData(image, 0, 0);
}
