import { UPPER_ARM_LENGTH } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { at, both, fill, glow, inside, linear, lit, radial, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, fogged, INK } from '../../kit/palette';
import { along, cubic, mirrored, oval, range, star, tube } from '../../kit/paths';
import { braid, spike } from '../cloth';
import { type Cut, type Figure, type Head, HOLLOW } from '../costume';
import { firebox, slab, upright } from '../materials';
import { moulded, nap, PURE, sausage, sparkle, stuff, tufted } from '../modelling';
import { onFinger, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { weapon } from '../weapons';

const LAMPLIGHT = '#ffe08a';
const FUR = stuff('#fff0cc', '#80508c');
const WING = stuff('#c8904c', '#48185c');
const CHITIN = stuff('#8c64a0', '#281444');
const TEAL = stuff('#1c9ca8');
const FOREWING =
  'M40 -60C80 -150 170 -190 262 -186Q274 -160 258 -140Q270 -112 248 -96Q252 -66 226 -52Z';

const fur = (d: string, depth: number, material = FUR) =>
  moulded(d, material, depth, () => nap(material, 200, 420));

function eye(isFierce: boolean): void {
  const d = oval(43, 7, 33, 37);
  stroke(d, INK, 6);
  fill(d, radial(42, 34, 60, '#ffc050', '#a8481c', '#30102c', INK));
  inside(d, () => {
    for (const i of range(90))
      stroke(
        oval((i % 9) * 8 + (Math.floor(i / 9) % 2) * 4 + 10, Math.floor(i / 9) * 7 - 20, 4),
        alpha(INK, 0.35),
        1,
      );
    fill(oval(56, -8, 8, 5), alpha(PURE, 0.7));
  });
  const brow = isFierce ? [4, -4, 24, -22, 54, -34, 88, -36] : [8, -44, 34, -44, 62, -32, 86, -6];
  moulded(
    tube(brow, (t) => 2 + Math.sin(t * Math.PI) * 10),
    WING,
    5,
  );
}

const head: Head = {
  face(_dyes, isFierce) {
    fur(tufted(0, -10, 78, 68, 26, 11), 13);
    fill('M0 -76L14 -50L0 -14L-14 -50Z', alpha(WING.base, 0.7));
    both(() => {
      eye(isFierce);
      spike([14, 52, 26, 62, 22, 76, 8, 86], 8, CHITIN);
      fur(tufted(14, 50, 13, 8, 8, 6), 4);
    });
  },
  jaw() {
    fur(tufted(0, 68, 56, 34, 18, 11), 11);
    firebox(oval(0, 62, 28, 24), 0, 90, 40, false);
    moulded('M-14 78L20 76L30 124L18 118Q16 108 8 112Q6 124 -4 122L-10 132Z', TEAL, 5, () =>
      stroke('M-6 80L-2 126M12 78L22 122M-14 94H30', alpha(LAMPLIGHT, 0.8), 2),
    );
  },
  glint: sparkle(LAMPLIGHT),
};

function antenna(): void {
  const stem = [24, -66, 40, -116, 110, -126, 178, -98];
  for (const i of range(17).reverse()) {
    const t = 0.2 + i * 0.048;
    const reach = 8 + Math.sin((i / 17) ** 0.7 * Math.PI) * 22;
    at(...along(stem, t), 1, () => {
      for (const way of [-1, 1])
        spike([0, 0, 2, way * reach * 0.4, 6, way * reach * 0.8, 16, way * reach], 5, WING);
    });
  }
  stroke(cubic(stem), INK, 8);
  stroke(cubic(stem), FUR.base, 4);
}

function wings(): void {
  moulded(FOREWING, WING, 12, () => {
    wash(radial(40, -60, 190, HOLLOW, alpha(HOLLOW, 0.6), alpha(HOLLOW, 0)));
    for (const i of range(6))
      stroke(`M40 -60Q150 ${i * 16 - 160} 270 ${i * 28 - 190}`, alpha(INK, 0.45), 1.8);
    stroke('M254 -194Q262 -160 246 -142Q256 -114 236 -100Q240 -72 216 -58', FUR.base, 9);
    stroke('M140 -172l10 22l-10 10l14 18l-8 14l14 18l-4 26', FUR.base, 4);
  });
  moulded(oval(204, -142, 29), FUR, 4);
  moulded(oval(204, -142, 21), TEAL, 6);
  fill(oval(204, -142, 11), INK);
  fill(oval(209, -148, 4), PURE);
}

function leg(length: number, girth: number): void {
  for (const i of range(Math.round(length / 30)))
    spike([i * 30, 10, i * 30, 30, i * 30 - 6, 42, i * 30 - 18, 52], 7, CHITIN);
  moulded(
    sausage([0, 0, length * 0.3, -4, length * 0.6, -2, length, 0], girth, girth * 0.75),
    CHITIN,
    11,
    () => {
      for (const i of range(8)) stroke(`M${i * 30} -40q14 40 0 80`, WING.base, 4);
    },
  );
}

const thorax: Cut = {
  mantle() {
    wings();
    fur(tufted(60, -44, 160, 54, 36, 16), 16, fogged(WING, WING.shade, 0.3));
    moulded(tufted(0, -62, 140, 50, 34, 17), FUR, 14, () => {
      nap(FUR, 200, 420);
      wash(radial(0, -90, 150, HOLLOW, HOLLOW, alpha(FUR.shade, 0.7), alpha(FUR.shade, 0)));
    });
  },
  upperSleeve: () => at(20, 8, 0, 1, () => leg(UPPER_ARM_LENGTH - 20, 28)),
  foreSleeve(_dyes, l) {
    leg(l - 30, 30);
    fur(tufted(-4, 2, 28, 34, 13), 10, WING);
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
  colours: [WING.base, FUR.base],
  head,
  headgear: {
    behind: () => fur(tufted(0, -4, 94, 80, 28, 15), 14, fogged(WING, WING.shade, 0.45)),
    over: () => both(antenna),
  },
  cut: thorax,
  hands: softHands({
    fingers: CHITIN,
    back: CHITIN,
    girth: [12, 6],
    finger(curve) {
      for (const t of [0.45, 0.72])
        onFinger(curve, t, () => moulded(oval(0, 0, 5, 14 - t * 7), WING, 3));
    },
    tip: () => spike([0, 0, 8, 0, 14, 2, 20, 8], 6, FUR),
    mark: () => {
      for (const x of [10, -8, -26]) stroke(`M${x} -50q22 50 0 100`, WING.base, 4);
    },
  }),
  implement: lamp,
};
