/** The Ossuary's shop: a stall inside a giant's ribs. The counter's edge is at the origin. */
import { candle, heap, skull } from '../kit/bones';
import { mist, roseWindow } from '../kit/ossuary';
import { at, both, fill, glow, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, DEEP, dyed, FLAME, FOG, fogged, INK, LINING, OLD_BONE } from '../kit/palette';
import {
  along,
  box,
  type Curve,
  cubic,
  lancet,
  mirrored,
  oval,
  random,
  range,
  tube,
} from '../kit/paths';
import { GILT, IVORY, WOOD } from '../relics/materials';
import { band, etch, part, shine, studs } from '../relics/parts';
import { AMBER, type Stall } from './stall';

const GLOOM = '#2c0f2e';
const TINTS = ['#ff4fa3', '#5fe0d0', '#ffd35a', '#8f72ff', '#ff5a4d', '#6fa8ff'];
const BOTTLES = [
  mirrored('M0 -44L4 -44L4 -30Q12 -26 12 -18L12 0L0 0'),
  mirrored('M0 -38L4 -38L4 -28C20 -24 19 0 6 0L0 0'),
  mirrored('M0 -30L12 -30L15 -24L15 0L0 0'),
];

function curio(kind: number, tint: string): void {
  const tone = fogged(dyed(tint), GLOOM, 0.42);
  if (kind < BOTTLES.length) {
    glow(0, -14, 30, tint, 0.25);
    part(BOTTLES[kind], tone, 4, () => fill(box(-7, -17, 14, 10), alpha(IVORY.base, 0.5)));
    shine('M-9 -20v10', 1.4, 0.4);
  } else if (kind === 3) {
    for (const i of range(3))
      part(box(-15 + i * 10, -40 + i * 5, 9, 40 - i * 5), tone, 2, () =>
        stroke('M-16 -8H16M-16 -24H16', GILT.shade, 2),
      );
  } else if (kind === 4) skull(0, -16, 14, fogged(BONE, GLOOM, 0.4), 0, tint);
  else candle(0, 0, 22, 4.4);
}

function rib(reach: number, girth: number, fog: number): void {
  const curve = [
    10,
    -440 - girth * 1.6,
    reach * 0.75,
    -560 - girth,
    reach * 1.2,
    -270,
    reach * 0.92,
    40,
  ];
  const tone = { ...fogged(BONE, '#23183c', fog), under: AMBER };
  const roll = random(reach);
  solid(
    tube(curve, (t) => girth * (0.7 + Math.sin(t * 2.8) * 0.45)),
    tone,
    girth * 0.8,
    {
      light: [0, 0.5],
      rim: 2.6,
      detail() {
        at(-girth * 0.3, 0, 0, 1, () => stroke(cubic(curve), alpha(AMBER, 0.2), girth * 0.6));
        at(girth, 0, 0, 1, () => stroke(cubic(curve), alpha('#10304a', 0.6), girth * 0.9));
        for (const i of range(12)) {
          const [x, y, heading] = along(curve, (i + roll()) / 12);
          at(x, y, heading, girth / 20, () =>
            etch(i % 3 ? 'M-14 4h24M-4 -6h18' : 'M0 -24l4 10l-5 6l3 7', 1.1, 0.45),
          );
        }
      },
    },
  );
  for (const i of range(4)) {
    const [x, y, heading] = along(curve, 0.66 + i * 0.011);
    at(x, y, heading + 1.5, 1, () => band(0, 0, girth * 1.1, 5.4, fogged(WOOD, GLOOM, fog)));
  }
}

function spine(): void {
  const vertebra = mirrored('M0 -14L26 -14L34 -8L62 -14L66 -4L34 6L24 14L8 14L0 28');
  for (const i of range(3)) {
    const tone = { ...fogged(BONE, '#23183c', 0.45 - i * 0.16), under: AMBER };
    at(0, -468 - i * 15, 0, 0.7 + i * 0.25, () => solid(vertebra, tone, 6));
  }
}

function swag(from: number, to: number, y: number, sag: number): void {
  const hem = [from, y, from + 30, y + sag, to - 30, y + sag + 20, to, y + 44];
  solid(`${cubic(hem)}L${to} ${y + 10}Q${to - 60} ${y - 30} ${from} ${y - 30}Z`, LINING, 10, {
    detail() {
      for (const lift of [16, 32, 48])
        at(0, -lift, 0, 1, () => stroke(cubic(hem), alpha(GLOOM, 0.55), 4));
      stroke(cubic(hem), GILT.base, 6);
    },
  });
  at(0, 6, 0, 1, () => studs(cubic(hem), GILT.base, 4.4, 9));
}

function lamps(curve: Curve, count: number): void {
  stroke(cubic(curve), INK, 2);
  for (const i of range(count)) {
    const [x, y] = along(curve, (i + 0.5) / count);
    const tint = i % 2 ? AMBER : TINTS[i % TINTS.length];
    stroke(`M${x} ${y}v12`, INK, 1.6);
    part(oval(x, y + 24, 11, 13), dyed(tint), 2, () => {
      glow(x, y + 25, 16, FLAME, 1);
      etch(oval(x, y + 24, 5, 13));
    });
    band(x, y + 11, 4, 4);
    glow(x, y + 24, 60, tint, 0.4);
  }
}

function outside(): void {
  wash(linear(0, -520, 0, 0, DEEP, FOG));
  both(() => {
    roseWindow(600, -400, 150);
    wash(alpha(DEEP, 0.36));
    heap(
      480,
      680,
      (x) => -60 - (x - 480) * 0.6,
      10,
      15,
      (row) => fogged(OLD_BONE, '#08203a', 0.4 + row * 0.04),
    );
  });
}

function frame(): void {
  both(() => {
    rib(400, 15, 0.5);
    rib(470, 21, 0.3);
    swag(250, 470, -474, 70);
    swag(20, 260, -520, 60);
    rib(560, 29, 0.12);
    lamps([350, -420, 420, -330, 540, -290, 660, -360], 5);
    mist(620, -10, 240, 0.6);
  });
  spine();
}

function niche(): void {
  fill(lancet(0, 110, 30, 170), alpha(INK, 0.5));
  stroke(lancet(0, 110, 30, 170), alpha(WOOD.base, 0.35), 2);
  skull(0, 0, 17, fogged(BONE, '#1c0c24', 0.78));
}

export const RIB_STALL: Stall = {
  outside,
  opening: mirrored('M0 -500C400 -570 620 -270 490 40L0 40'),
  wall: ['#b0482c', '#5a1a38', GLOOM],
  curio: (kind, tint) => curio(kind, TINTS[tint]),
  frame,
  cloth: LINING.base,
  panel: niche,
};
