import { at, both, fill, glow, inside, linear, lit, radial, stroke } from '../../kit/paint';
import { alpha, INK, mix } from '../../kit/palette';
import {
  along,
  diamond,
  mirrored,
  oval,
  polar,
  poly,
  range,
  star,
  TAU,
  tube,
} from '../../kit/paths';
import type { Swelling } from '../../kit/relief';
import { sculpt } from '../../kit/sculpt';
import { FLOSS } from '../../rigs/fire';
import { edgeLight } from '../../stage/shading';
import { spike } from '../cloth';
import type { Head, Headgear } from '../costume';
import { moulded, PURE } from '../modelling';
import { AMBER, CHITIN, CLARET, IVORY, lock, locks, VELVET } from './moth-fur';

const [EDGE, BODY, CORE, HEART] = FLOSS;
const SOCKET = '#1c0a34';
const MASK = mirrored(
  'M0 -88Q10 -76 14 -74L24 -84Q30 -72 36 -70L50 -76Q54 -62 62 -56L78 -58Q76 -44 78 -36' +
    'L89 -30Q84 -10 83 4L89 18Q82 22 77 24L83 42Q72 42 64 40Q44 60 16 60Q6 62 0 68',
);
const CHIN = mirrored(
  'M0 24L70 24L72 56L64 56Q66 72 58 86L52 80Q48 94 36 101L32 95Q26 106 14 111L11 104Q8 112 0 117',
);
const MAW = mirrored('M0 24L62 24L61 44C52 74 28 92 0 94');
const EYES = {
  fierce: 'M11 22C16 2 48 -14 78 -22C84 10 68 37 43 37C28 37 16 32 11 22Z',
  gentle: 'M12 16C10 -30 72 -32 77 4C78 26 62 38 43 38C28 38 14 30 12 16Z',
};
const FACET = 5;
/** It hides the root of a tusk. */
const TUFT = { count: 3, length: 32, width: 6.5, curl: 0.1 };

/** Its brows, sockets, cheeks and lip. */
const RELIEF = [-1, 1].flatMap((side): Swelling[] => [
  [tube([8 * side, 4, 20 * side, -20, 50 * side, -32, 80 * side, -44], () => 11), 4, 7],
  [oval(45 * side, 12, 30, 20), 5, -7],
  [oval(64 * side, 40, 16, 8), 3, 5],
  [oval(12 * side, 48, 16, 9), 4, 6],
]);

function eye(d: string): void {
  stroke(d, SOCKET, 8);
  fill(d, radial(41, 14, 44, CORE, BODY, EDGE, SOCKET));
  inside(d, () => {
    for (const row of range(10))
      for (const column of range(10)) {
        const [x, y] = [(column + (row % 2) / 2) * FACET * 1.73 + 4, row * FACET * 1.5 - 28];
        const corners = range(6).map((i) => polar(x, y, FACET, ((i + 0.5) * TAU) / 6));
        stroke(poly(corners), alpha(SOCKET, 0.4), 0.9);
      }
  });
  edgeLight(d, alpha(SOCKET, 0.8), 0, 9, 2);
  edgeLight(d, alpha(CORE, 0.9), -1, -2);
  inside(d, () => stroke('M60 -4Q68 -8 72 -8M73 0Q73 8 70 14', alpha(PURE, 0.85), 2.6));
}

function brow(isFierce: boolean): void {
  const line = isFierce ? [5, 16, 14, -8, 50, -20, 89, -42] : [8, -30, 30, -40, 62, -34, 88, -8];
  for (const i of range(7).reverse()) {
    const [x, y, heading] = along(line, 0.1 + i * 0.1);
    at(x, y - 2, heading - 0.42, 1, () => lock(24 + Math.sin(i * 0.5) * 10, 4.6, 0.04, AMBER));
  }
  fill(
    tube(line, (t) => 0.6 + Math.sin(t * Math.PI) * 4),
    SOCKET,
  );
}

function fang(x: number, y: number, length: number, lean: number): void {
  const d = `M${x - 5} ${y}Q${x - 4} ${y + length * 0.6} ${x + lean} ${y + length}Q${x + 5} ${y + length * 0.5} ${x + 5} ${y}Z`;
  stroke(d, INK, 3);
  fill(d, linear(0, y, 0, y + length, IVORY.shade, PURE, CORE));
}

export const MOTH_HEAD: Head = {
  face(_dyes, isFierce) {
    both(() => {
      for (const [i, length] of [17, 19, 31, 19, 15].entries())
        fang(6 + i * 11.5, 57 - i * i * 1.3, length, -i * 0.8);
    });
    const paint = () => {
      both(() => {
        fill('M14 -54Q44 -72 90 -52V-90H14Z', alpha(IVORY.shade, 0.35));
        fill('M0 6Q6 -40 20 -74L0 -92Z', alpha(AMBER.base, 0.9));
        stroke('M0 6Q6 -40 20 -74', AMBER.shade, 1.4);
        fill('M8 26Q30 52 80 24Q60 52 26 48Z', alpha(IVORY.shade, 0.6));
        for (const i of range(4))
          stroke(`M${26 + i * 12} ${-48 + i * 2}q2 -8 ${7 + i} -14`, alpha(IVORY.shade, 0.8), 1.4);
        fill('M22 34Q28 46 27 56Q34 46 36 38ZM44 38Q48 44 49 51Q53 44 54 36Z', CLARET.base);
      });
      stroke(diamond(0, -50, 7, 15), INK, 3);
      fill(diamond(0, -50, 7, 15), linear(0, -64, 0, -36, '#143c78', '#40e0e0'));
    };
    sculpt(MASK, CHITIN, 22, { swellings: RELIEF, paint, ink: 5.4 });
    both(() => {
      eye(isFierce ? EYES.fierce : EYES.gentle);
      brow(isFierce);
      fill('M0 54L9 42Q4 44 0 42Z', SOCKET);
    });
  },
  jaw() {
    sculpt(CHIN, CHITIN, 12, { ink: 5.4 });
    stroke(MAW, INK, 5);
    fill(MAW, radial(0, 84, 58, HEART, BODY, mix(EDGE, SOCKET, 0.4), SOCKET));
    inside(MAW, () =>
      both(() => {
        for (const i of range(5)) fang(i * 11.5, 96 - i * i * 1.5, -15 - (i % 2) * 4, -i);
      }),
    );
    both(() => {
      spike([64, 40, 80, 74, 66, 100, 44, 106], 7.5, AMBER);
      locks([66, 26, 64, 28, 62, 28, 60, 30], { ...TUFT, angles: [1.25, 1.7] }, IVORY);
    });
  },
  glint() {
    glow(0, 4, 32, BODY, 0.8);
    lit(CORE, 4, () => fill(star(0, 4, 19, 22), PURE));
  },
};

function antenna(): void {
  const stem = [14, -58, 46, -98, 126, -80, 164, -6];
  const BARBS = 26;
  for (const way of [-1, 1])
    for (const i of range(BARBS).reverse()) {
      const reach = 6 + Math.sin(((i + 1) / (BARBS + 1)) ** 0.85 * Math.PI) * 20;
      const barb = [0, 0, 1, way * reach * 0.5, 6, way * reach * 0.85, 15, way * reach];
      at(...along(stem, 0.2 + (i / BARBS) * 0.76), 1, () => {
        const d = tube(barb, (t) => 2.5 * (1 - t ** 3));
        stroke(d, INK, 2.4);
        fill(d, linear(0, 0, 0, way * reach, AMBER.shade, AMBER.base, AMBER.rim));
      });
    }
  spike(stem, 4.4, IVORY);
  moulded(oval(stem[0] + 2, stem[1] - 2, 7), AMBER, 4);
}

function mane(): void {
  const outer = { count: 13, angles: [0.9, -1.2], length: 62, width: 13, curl: -0.2 } as const;
  fill(oval(0, 6, 104, 96), VELVET.shade);
  both(() => locks([74, 66, 128, 20, 96, -56, 4, -56], outer, CLARET));
  both(() =>
    locks([56, 62, 100, 20, 76, -48, 4, -48], { ...outer, count: 11, length: 58 }, VELVET),
  );
}

export const MOTH_HEADGEAR: Headgear = { behind: mane, over: () => both(antenna) };
