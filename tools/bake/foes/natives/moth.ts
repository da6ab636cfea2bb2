import { UPPER_ARM_LENGTH } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { at, fill, glow, linear, lit, radial, stroke } from '../../kit/paint';
import { BRASS, INK } from '../../kit/palette';
import { mirrored, oval, range, star } from '../../kit/paths';
import { braid, spike } from '../cloth';
import type { Cut, Figure } from '../costume';
import { slab, upright } from '../materials';
import { moulded, nap, PURE, sausage, tufted } from '../modelling';
import { onFinger, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { weapon } from '../weapons';
import { AMBER, DOWN, IVORY, ruff, VELVET } from './moth-fur';
import { MOTH_HEAD, MOTH_HEADGEAR } from './moth-head';
import { forewing } from './moth-wings';

const LAMPLIGHT = '#ffe08a';
/** Beside a partner, it has room only for small wings. */
const WING_SCALE = 0.43;

const fur = (d: string, depth: number, material = DOWN) =>
  moulded(d, material, depth, () => nap(material, 200, 420));

function leg(length: number, girth: number): void {
  for (const i of range(Math.round(length / 30)))
    spike([i * 30, 10, i * 30, 30, i * 30 - 6, 42, i * 30 - 18, 52], 7, VELVET);
  moulded(
    sausage([0, 0, length * 0.3, -4, length * 0.6, -2, length, 0], girth, girth * 0.75),
    VELVET,
    11,
    () => {
      for (const i of range(8)) stroke(`M${i * 30} -40q14 40 0 80`, AMBER.base, 4);
    },
  );
}

const thorax: Cut = {
  mantle() {
    at(0, 0, 0, WING_SCALE, () => at(-20, 60, 0, 1, forewing));
    at(0, 0, 0, 0.8, ruff);
  },
  upperSleeve: () => at(20, 8, 0, 1, () => leg(UPPER_ARM_LENGTH - 20, 28)),
  foreSleeve(_dyes, l) {
    leg(l - 30, 30);
    fur(tufted(-4, 2, 28, 34, 13), 10, VELVET);
    fur(tufted(l - 32, 2, 22, 38, 14), 10);
  },
};

const lamp = weapon(
  () => {
    const glass = mirrored('M0 92L24 92C56 110 52 150 26 164L0 164');
    upright(slab(-8, -76, 8, 80), BRASS, 8);
    braid(oval(0, -82, 11), 5);
    glow(0, 128, 74, LAMPLIGHT, 0.8);
    stroke(glass, INK, 5);
    fill(glass, radial(0, 132, 52, PURE, '#fff4c0', '#f0a038'));
    lit(PURE, 8, () => fill(star(0, 130, 16, 26), PURE));
    braid('M-14 92Q-34 128 -14 164M14 92Q34 128 14 164', 2.4);
    upright(mirrored('M0 66L10 68Q16 84 38 88L34 98L0 98'), BRASS, 36);
    upright(mirrored('M0 160L32 160L34 170Q10 172 6 186L0 186'), BRASS, 32);
  },
  tumbling(8, () =>
    lit(LAMPLIGHT, 5, () => fill(star(0, 0, 6), linear(0, -6, 0, 6, PURE, LAMPLIGHT))),
  ),
);

export const MOTH: Figure = {
  colours: [AMBER.base, IVORY.base],
  head: MOTH_HEAD,
  headgear: MOTH_HEADGEAR,
  cut: thorax,
  hands: softHands({
    fingers: IVORY,
    back: IVORY,
    girth: [12, 6],
    finger(curve) {
      for (const t of [0.45, 0.72])
        onFinger(curve, t, () => moulded(oval(0, 0, 5, 14 - t * 7), AMBER, 3));
    },
    tip: () => spike([0, 0, 8, 0, 14, 2, 20, 8], 6, AMBER),
    mark: () => {
      for (const x of [10, -8, -26]) stroke(`M${x} -50q22 50 0 100`, AMBER.base, 4);
    },
  }),
  implement: lamp,
};
