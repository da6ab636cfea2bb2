import { UPPER_ARM_LENGTH } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { at, both, fill, glow, haze, linear, lit, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, fogged, INK, type Tone } from '../../kit/palette';
import { along, type Curve, mirrored, oval, range, tube } from '../../kit/paths';
import { braid, garment } from '../cloth';
import { type Cut, type Figure, type Head, HOLLOW } from '../costume';
import { band, firebox, hoop, rivet, upright } from '../materials';
import { moulded, PURE, sausage, seam, stuff } from '../modelling';
import { onFinger, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { weapon } from '../weapons';

const CALICO = stuff('#ecdcc0', '#6c4890');
const BEECH = stuff('#b87444', '#48203c');
const TAPE = stuff('#ffd04c', '#a85c2c');
const PINHEADS = ['#e8305c', '#ffd04c', '#20b0b8'].map((colour) => stuff(colour));
const CHALK = '#2828a8';
const THIMBLED_FINGER = 2;
const CROWN = 'M-66 62C-104 0 -78 -87 0 -87C78 -87 104 0 66 62Q0 50 -66 62Z';

function weave(): void {
  for (const i of range(80))
    stroke(`M${i * 5 - 100} -200v400M-100 ${i * 5 - 200}h400`, alpha(CALICO.shade, 0.14), 1);
}

/** It is stuck in at (x, y), and stands along `angle`. */
function pin(x: number, y: number, angle: number, length: number, colour: number): void {
  at(x, y, angle, 1, () => {
    stroke(`M0 0H${length}`, INK, 6);
    stroke(`M0 0H${length}`, '#dfe4ff', 2.6);
    moulded(oval(length, 0, 4 + length / 9), PINHEADS[colour % PINHEADS.length], 4);
    fill(oval(length + 2, -2, 2), PURE);
  });
}

function tape(curve: Curve): void {
  moulded(
    tube(curve, (t) => 9.5 + Math.cos(t * 9) * 2),
    TAPE,
    4,
    () => {
      for (const i of range(28))
        at(...along(curve, i / 27), 1, () => stroke(`M0 -12v${i % 4 ? 8 : 15}`, INK, 1.4));
    },
  );
}

function chalk(d: string, width: number): void {
  stroke(d, alpha(CHALK, 0.35), width + 4, [1, 5]);
  stroke(d, CHALK, width);
  at(1, -1, 0, 1, () => stroke(d, alpha(PURE, 0.5), 1.2, [5, 3, 1, 4]));
}

/** It has no face, but for where a tailor has marked one, and a seam that has begun to gape. */
const head: Head = {
  face(_dyes, isFierce) {
    moulded(CROWN, CALICO, 13, () => {
      weave();
      wash(linear(0, -88, 0, -10, alpha(CALICO.shade, 0.6), alpha(CALICO.shade, 0)));
      seam([0, -88, 4, -40, 4, 10, 0, 58], 12, '#c02850', 5);
      stroke('M-86 -34Q0 -20 86 -34', alpha(INK, 0.6), 1.8, [7, 5]);
      both(() => {
        haze(41, 8, 40, '#48287c', 0.75);
        chalk(isFierce ? 'M24 -8L58 26M58 -8L24 26' : oval(41, 10, 16), 8.5);
        chalk(isFierce ? 'M14 -14L66 -32' : 'M18 -28L66 -14', 4);
      });
    });
    for (const i of range(7)) {
      const stitch = `M${i * 15 - 45} ${50 + Math.abs(i - 3)}l${i % 2 ? 3 : -3} ${i === 4 ? 34 : 22}`;
      stroke(stitch, INK, 5);
      stroke(stitch, '#e8406c', 2.6);
    }
  },
  jaw() {
    moulded(mirrored('M0 24L68 24C74 70 44 116 0 116'), CALICO, 11, () => {
      weave();
      seam([0, 80, 0, 90, 0, 104, 0, 116], 3, '#c02850', 5);
    });
    firebox(mirrored('M0 26L58 26L58 58Q36 74 0 74'), 0, 80, 60, false);
    for (const [i, angle] of [0.3, 0.62].entries()) pin(30 - i * 10, 70, angle, 40, i + 1);
  },
  glint() {
    glow(0, 0, 30, '#8ca0ff', 0.6);
    lit(CHALK, 6, () => fill(oval(0, 0, 5), PURE));
  },
};

function timber(length: number, girth: number, wood: Tone): void {
  const d = sausage([20, 0, length * 0.4, -2, length * 0.6, 0, length, 0], girth, girth * 0.74);
  moulded(d, wood, 14, () => {
    for (const i of range(6))
      stroke(`M-20 ${i * 12 - 30}q60 ${i % 2 ? 12 : -10} 120 0t140 0`, alpha(wood.shade, 0.5), 1.4);
  });
}

const form: Cut = {
  mantle({ cloth }) {
    moulded(oval(216, -82, 36), BEECH, 13);
    rivet(226, -84, BRASS, 7);
    const torso = 'M-10 -130H50Q70 -112 130 -116Q206 -122 204 -70Q196 -20 180 18H-10Z';
    moulded(torso, fogged(CALICO, CALICO.shade, 0.3), 16, () => {
      weave();
      wash(linear(30, 0, 150, 0, HOLLOW, alpha(HOLLOW, 0)));
    });
    garment('M140 -122Q210 -128 208 -70L186 18H96L150 -66L126 -78Z', cloth, () =>
      stroke('M152 -112L142 -84L164 -68L112 18M196 -90L176 10', PURE, 2, [8, 6]),
    );
    tape([70, -128, 124, -110, 96, -60, 104, 14]);
    for (const i of range(3)) pin(164 + i * 16, -116 + i * 4, -1.6 + i * 0.4, 38, i);
  },
  upperSleeve: () =>
    at(10, 6, 0, 1, () => timber(UPPER_ARM_LENGTH - 20, 34, fogged(BEECH, INK, 0.35))),
  foreSleeve(_dyes, l) {
    moulded(oval(-6, 2, 37), BEECH, 13);
    at(22, 0, 0, 1, () => timber(l - 60, 36, BEECH));
    rivet(-14, 2, BRASS, 9);
    hoop(l - 34, 18, 33, BRASS);
    moulded(oval(l - 62, -36, 24, 16), PINHEADS[0], 7);
    pin(l - 70, -44, -2.5, 22, 1);
  },
};

const shears = weapon(
  ({ steel }) => {
    both(() =>
      at(0, 78, -0.2, 1, () => {
        moulded('M-12 -20H10Q26 40 2 124Q-8 60 -12 -20Z', { ...steel, base: '#b8c0ec' }, 6, () =>
          fill('M-14 0H-2Q2 60 4 124H-14Z', PURE),
        );
        braid('M0 -20L-6 -100', 12);
        braid(oval(-14, -132, 19, 32), 9);
      }),
    );
    rivet(0, 78, BRASS, 8);
  },
  tumbling(5, (i) => pin(0, 12, -1.57, 20, i)),
);

export const DUMMY: Figure = {
  colours: ['#187c88', TAPE.base],
  head,
  headgear: {
    behind() {
      tape([-60, 10, -150, 10, -110, -90, -184, -100]);
      tape([70, 0, 170, 0, 110, -60, 186, -64]);
      upright(mirrored('M0 -128C22 -128 22 -106 9 -102L26 -92L26 -80L0 -80'), BEECH, 24);
      band(-92, 10, 32, BRASS);
    },
    over() {
      pin(-52, -62, -2.3, 66, 0);
      pin(-74, -30, -2.8, 58, 1);
      pin(48, -66, -0.85, 62, 2);
      pin(70, -42, -0.5, 44, 0);
    },
  },
  cut: form,
  hands: softHands({
    fingers: BEECH,
    back: BEECH,
    girth: [15, 12],
    finger(curve) {
      for (const t of [0.42, 0.74]) {
        onFinger(curve, t, () => {
          stroke('M0 -13V13', INK, 3);
          rivet(0, 0, BRASS, 3.4);
        });
      }
    },
    tip(index) {
      if (index !== THIMBLED_FINGER) return;
      moulded('M-14 -15H4Q20 0 4 15H-14Z', BRASS, 5, () =>
        stroke('M-6 -10V12M1 -10V12', BRASS.shade, 2.4, [0.01, 5]),
      );
    },
    mark: () =>
      stroke(
        'M-60 -12Q0 -26 60 -14M-60 4Q0 -8 60 4M-50 18Q0 10 50 20',
        alpha(BEECH.shade, 0.5),
        1.4,
      ),
  }),
  implement: shears,
};
