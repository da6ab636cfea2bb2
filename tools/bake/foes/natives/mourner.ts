import { at, both, fill, inside, linear, lit, radial, stroke, wash } from '../../kit/paint';
import { alpha, BRASS, INK } from '../../kit/palette';
import { diamond, oval, polar, range, TAU } from '../../kit/paths';
import { fold, garment } from '../cloth';
import { type Cut, type Dyes, type Headgear, HOLLOW } from '../costume';
import { forearm, shoulder, upperArm } from '../cuts/sleeves';
import { FACES } from '../faces';
import { glassware, hoop } from '../materials';
import { cloud, crystal, moulded, PURE, stuff } from '../modelling';
import { skeleton } from '../skeletons';
import { tumbling } from '../streams';
import { globe, LIP, tipped, vessel } from '../vessels';

const TEARS = '#8fe0ff';
const LACE = stuff('#d8d0f4', '#605498');
const VEIL = `M-94 -56H94L98 30${'q-14 20 -28 2q0 -2 0 -2'.repeat(7)}Z`;
const RIBS = 14;

function tear(x: number, y: number, size: number): void {
  at(x, y, 0, size / 10, () => {
    const d = 'M0 -13C3 -5 8 -1 8 4C8 14 -8 14 -8 4C-8 -1 -3 -5 0 -13Z';
    lit(TEARS, 5, () => stroke(d, '#183c78', 2.6));
    fill(d, linear(0, -12, 0, 12, PURE, TEARS, '#3890e8'));
    fill(oval(-3, 3, 1.6, 3), PURE);
  });
}

function lace(x: number, y: number, rx: number, ry: number, count: number): void {
  moulded(cloud(x, y, rx, ry, count, 13), LACE, 6, () => {
    stroke(oval(x, y, rx, ry), HOLLOW, 4.4, [0.01, 9]);
    stroke(oval(x, y, rx - 8, ry - 8), LACE.shade, 1.6, [5, 3]);
  });
}

/** It is open behind her, and seen from beneath. */
function umbrella({ lining }: Dyes): void {
  const tip = (i: number, r = 186) => polar(0, 0, r, (i * TAU) / RIBS);
  at(0, -14, 0, [1, 0.68], () => {
    for (const i of range(RIBS)) {
      const panel = `M0 0L${tip(i)}Q${tip(i + 0.5, 158)} ${tip(i + 1)}Z`;
      stroke(panel, INK, 6);
      fill(panel, radial(0, 0, 186, INK, INK, lining.shade, i % 2 ? lining.base : '#302468'));
      stroke(`M${tip(i, 172)}Q${tip(i + 0.5, 146)} ${tip(i + 1, 172)}`, LACE.base, 4.4, [0.01, 8]);
      stroke(`M0 0L${tip(i)}`, lining.rim, 1.6);
    }
  });
  both(() => tear(168, -44, 9));
}

function lily(): void {
  for (const i of range(6)) {
    at(0, 0, (i * TAU) / 6, 1, () =>
      moulded('M0 0Q18 -20 42 -4Q22 16 0 0Z', stuff('#fffaf4', '#9888c8'), 5, () =>
        stroke('M2 0Q16 -4 28 -3', '#c8d070', 2),
      ),
    );
  }
  for (const i of range(4)) moulded(oval(...polar(0, 0, 8, i * 1.6), 3.4), BRASS, 1);
}

const bonnet: Headgear = {
  behind(dyes) {
    umbrella(dyes);
    lace(0, -4, 104, 100, 30);
    garment(oval(0, -2, 94, 92), dyes.cloth);
  },
  over({ cloth, lining }) {
    both(() => {
      fill('M34 32Q44 36 54 30Q52 48 58 64L48 66Q48 44 34 32Z', alpha(TEARS, 0.85));
      tear(56, 70, 10);
    });
    inside(VEIL, () => {
      wash(linear(0, -56, 0, 40, alpha('#1c1050', 0.75), alpha('#1c1050', 0.18)));
      for (const i of range(24))
        stroke(`M${i * 13 - 200} -56l100 100m0 -100l-100 100`, alpha(HOLLOW, 0.55), 0.9);
    });
    stroke(VEIL, HOLLOW, 4, [0.01, 5]);
    garment('M-100 -16C-112 -130 112 -130 100 -16Q70 -56 0 -56Q-70 -56 -100 -16Z', cloth, () => {
      for (const x of [-60, -22, 22, 60])
        fold([x * 0.5, -104, x, -90, x, -70, x * 1.1, -48], 4, cloth);
    });
    stroke('M-98 -20Q-70 -58 0 -58Q70 -58 98 -20', lining.base, 9);
    stroke('M-98 -20Q-70 -58 0 -58Q70 -58 98 -20', LACE.base, 5, [0.01, 8]);
    at(-76, -68, 0.3, 1, lily);
  },
};

const weeds: Cut = {
  mantle({ cloth }) {
    shoulder(cloth);
    garment(oval(200, -84, 58, 48), cloth, () => {
      for (const x of [-30, 0, 30])
        fold([196, -132, 200 + x, -110, 200 + x * 1.4, -70, 200 + x, -38], 4, cloth);
    });
    lace(0, -70, 146, 50, 34);
    inside(oval(0, -70, 160, 64), () =>
      wash(radial(0, -80, 150, INK, HOLLOW, alpha(HOLLOW, 0.6), alpha(HOLLOW, 0))),
    );
    for (const i of range(7))
      moulded(oval(126 - i * i * 1.4, -98 + i * 12, 6.5), stuff('#282048'), 3);
  },
  upperSleeve: ({ cloth }) => upperArm(cloth),
  foreSleeve({ cloth, lining }, l) {
    lace(l - 34, 4, 20, 46, 16);
    forearm(cloth, l - 10);
    hoop(l - 58, 16, 44, lining);
    crystal(l - 50, 0, 0, 15, TEARS);
  },
};

const tearBottle = vessel(
  ({ lining }) => {
    const within = () => {
      for (const i of range(4)) stroke(`M${34 - i * 2} ${i * 14 - 14}h22`, alpha(PURE, 0.8), 2);
    };
    glassware(globe(62, 13), { belly: [8, 0, 60], level: -16, brew: '#48a8f0', within });
    tipped(() => {
      hoop(LIP - 12, 9, 20, LACE);
      moulded(`M76 0L56 -44L92 -40ZM76 0L60 40L92 38Z${diamond(76, 0, 9, 16)}`, lining, 4);
    });
  },
  tumbling(6, () => tear(0, 0, 9)),
);

export const MOURNER = skeleton(FACES.mourner, [weeds, '#241c48', '#6450b8', bonnet, tearBottle]);
