import { UPPER_ARM_LENGTH } from '../../../../renderer/modes/run/descent/stage/foe-looks';
import { at, both, fill, haze, linear, lit, radial, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, INK, type Tone } from '../../kit/palette';
import { along, type Curve, mirrored, oval, range, tube } from '../../kit/paths';
import { FLOSS } from '../../rigs/fire';
import { braid, garment } from '../cloth';
import { type Cut, type Figure, type Head, HOLLOW } from '../costume';
import { band, hoop, rivet, upright } from '../materials';
import { moulded, PURE, sausage, seam, sparkle, stuff } from '../modelling';
import { onFinger, softHands } from '../soft-hands';
import { tumbling } from '../streams';
import { weapon } from '../weapons';

const CALICO = stuff('#fff4e0', '#7c5ca8');
const BEECH = stuff('#f0d4b0', '#6c4078');
const EBONY = { ...stuff('#302060', '#0c0628'), rim: '#c8b8ff', under: '#e04898' };
const TAPE = stuff('#ffd04c', '#a85c2c');
const PINHEADS = ['#f4ecff', '#ffd04c'].map((colour) => stuff(colour));
const [EDGE, BODY, CORE, HEART] = FLOSS;
const SOCKET = '#1c0a34';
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

/** The calico is torn for an eye, and a cross stitch holds the light in. */
function eye(isFierce: boolean): void {
  const tear = isFierce
    ? 'M10 4L24 -6L48 -16L76 -28L72 -10L76 8L64 20L60 34L42 33L26 38L20 22Z'
    : 'M14 4L24 -16L46 -20L68 -10L70 10L62 30L42 35L22 30Z';
  haze(42, 8, 48, CALICO.shade, 0.9);
  stroke(tear, INK, 4);
  fill(tear, radial(41, 10, 34, BODY, EDGE, SOCKET, SOCKET));
  const cross = isFierce ? 'M26 -2L58 24M60 -12L27 26' : oval(41, 10, 13);
  lit(BODY, 5, () => stroke(cross, CORE, 4.4));
  seam(
    isFierce ? [8, -8, 30, -22, 50, -30, 74, -42] : [14, -30, 30, -36, 50, -34, 70, -22],
    5,
    SOCKET,
    5,
  );
}

/** A fan of black pleats, with a needle between each and the next. */
function collar(): void {
  const PLEATS = 8;
  both(() => {
    for (const i of range(PLEATS))
      at(0, 24, 0.18 + i * 0.2, 1, () => {
        const reach = 132 + i * 4;
        pin(0, -reach + 10, -1.57, i % 2 ? 26 : 40, 1);
        const pleat = `M0 0L-18 ${14 - reach}L0 ${-reach}L18 ${14 - reach}Z`;
        moulded(pleat, EBONY, 4, () => fill(`M0 0V-200H30Z`, alpha(EBONY.shade, 0.7)));
      });
  });
}

/** It has no face, but for two tears and a seam that has begun to gape. */
const head: Head = {
  face(_dyes, isFierce) {
    moulded(CROWN, CALICO, 13, () => {
      weave();
      wash(linear(0, -88, 0, -10, alpha(CALICO.shade, 0.35), alpha(CALICO.shade, 0)));
      seam([0, -88, 4, -40, 4, 10, 0, 58], 12, SOCKET, 5);
      both(() => eye(isFierce));
    });
    for (const i of range(7)) {
      const stitch = `M${i * 15 - 45} ${50 + Math.abs(i - 3)}l${i % 2 ? 3 : -3} ${i === 4 ? 34 : 22}`;
      stroke(stitch, INK, 5);
      stroke(stitch, TAPE.base, 2.2);
    }
  },
  jaw() {
    moulded(mirrored('M0 24L68 24C74 70 44 116 0 116'), CALICO, 11, () => {
      weave();
      seam([0, 80, 0, 90, 0, 104, 0, 116], 3, SOCKET, 5);
    });
    const gape = mirrored('M0 26L62 26L60 56Q40 80 0 82');
    stroke(gape, INK, 4);
    fill(gape, radial(0, 78, 58, HEART, BODY, EDGE, SOCKET));
  },
  glint: sparkle(BODY),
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
    moulded(oval(216, -72, 36), EBONY, 13);
    rivet(226, -74, BRASS, 7);
    garment('M-10 -110H50Q90 -92 140 -104Q212 -120 208 -64L186 18H-10Z', cloth, () => {
      stroke('M160 -96L148 -74L168 -60L122 18M196 -84L176 10', PURE, 2, [8, 6]);
      wash(linear(30, 0, 150, 0, HOLLOW, alpha(HOLLOW, 0)));
    });
    tape([70, -96, 124, -80, 96, -40, 104, 14]);
    for (const i of range(3)) pin(164 + i * 16, -102 + i * 4, -1.2 + i * 0.35, 32, i);
  },
  upperSleeve: () => at(10, 6, 0, 1, () => timber(UPPER_ARM_LENGTH - 20, 34, EBONY)),
  foreSleeve(_dyes, l) {
    moulded(oval(-6, 2, 37), EBONY, 13);
    at(22, 0, 0, 1, () => timber(l - 60, 36, EBONY));
    rivet(-14, 2, BRASS, 9);
    hoop(l - 34, 18, 33, BRASS);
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
  colours: ['#40288c', TAPE.base],
  head,
  headgear: {
    behind() {
      collar();
      upright(mirrored('M0 -128C22 -128 22 -106 9 -102L26 -92L26 -80L0 -80'), BEECH, 24);
      band(-92, 10, 32, BRASS);
    },
    over() {
      pin(-52, -62, -2.3, 46, 0);
      pin(62, -52, -0.6, 40, 0);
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
