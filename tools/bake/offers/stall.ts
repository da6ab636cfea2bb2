/** The shop: a stall inside a giant's ribs. The counter's edge is at the origin. */
import { candle, heap, skull } from '../kit/bones';
import { dust, mist, rays, roseWindow } from '../kit/ossuary';
import {
  at,
  both,
  fill,
  glow,
  haze,
  inside,
  linear,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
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
import { GILT, IVORY, VELVET, WOOD } from '../relics/materials';
import { band, bead, etch, part, scroll, shine, studs } from '../relics/parts';

const AMBER = '#ff9a3c';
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

function shelves(): void {
  const roll = random(14);
  for (const y of [-350, -274, -198, -122, -46]) {
    for (let x = -520; x < 520; x += roll(32, 44)) {
      at(x, y, 0, roll(0.85, 1.15), () =>
        curio(Math.floor(roll(0, 6)), TINTS[Math.floor(roll(0, 6))]),
      );
    }
    solid(box(-560, y, 1120, 9), fogged(WOOD, GLOOM, 0.4), 3);
    fill(box(-560, y + 9, 1120, 22), linear(0, y + 9, 0, y + 31, alpha(INK, 0.5), alpha(INK, 0)));
  }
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

export function stall(): void {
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
  inside(mirrored('M0 -500C400 -570 620 -270 490 40L0 40'), () => {
    wash(radial(0, -250, 560, '#b0482c', '#5a1a38', GLOOM));
    shelves();
    wash(
      radial(
        0,
        -240,
        520,
        alpha('#7a2434', 0.92),
        alpha('#5a1a38', 0.62),
        alpha(GLOOM, 0.2),
        alpha(GLOOM, 0.3),
      ),
    );
    glow(0, -290, 300, AMBER, 0.75);
    rays(0, -290, 460, AMBER, 0.2);
  });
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
  dust(50, FLAME, [-520, -460, 520, -60]);
  wash(linear(0, -190, 0, 0, alpha('#12081f', 0), alpha('#12081f', 0.8)));
}

/** Its top is at the origin. */
export function counter(): void {
  wash(linear(0, 20, 0, 260, '#3a1630', '#0c0818'));
  for (const i of range(17)) {
    const x = (i - 8) * 80;
    fill(lancet(x, 230, 30, 170), alpha(INK, 0.5));
    stroke(lancet(x, 230, 30, 170), alpha(WOOD.base, 0.35), 2);
    skull(x, 120, 17, fogged(BONE, '#1c0c24', 0.78));
  }
  solid(box(-660, 0, 1320, 30), WOOD, 6, {
    detail: () => etch('M-640 8H-300M-220 12H200M260 7H640M-500 17H-80M120 19H520', 1.2, 0.35),
  });
  glow(0, 6, 520, AMBER, 0.4, 0.05);
  part(box(-660, 26, 1320, 9), GILT, 3, () => studs('M-640 30.5H640', GILT.shade, 3, 16));
  part(
    'M-430 35H430V236H-430Z',
    { ...VELVET, base: '#1a0c2c', shade: '#12081f', rim: '#5a1a48', under: '#12081f' },
    8,
    () => {
      haze(0, 40, 440, '#8c1650', 0.5, 0.3);
      both(() => {
        stroke('M421 35V236', GILT.base, 2);
        for (const i of range(6)) scroll(408, 46 + i * 30, 1.57, 1.3, alpha(GILT.base, 0.6));
      });
    },
  );
  both(() => bead(424, 40, 7, GILT));
  wash(linear(0, 150, 0, 250, alpha(INK, 0), alpha(INK, 0.9)));
}
