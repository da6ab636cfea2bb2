// Plate, over mail.
import { at, stroke } from '../../kit/paint';
import { alpha, BRASS, fogged, INK } from '../../kit/palette';
import { oval, range } from '../../kit/paths';
import { braid, garment, spike } from '../cloth';
import type { Cut, Dyes } from '../costume';
import { rivet, turned } from '../materials';
import { cuffOf, shoulder, upperArm } from './sleeves';

const plateOf = ({ steel }: Dyes) => fogged(steel, '#101438', 0.35);

function mail(): void {
  for (const row of range(24)) {
    stroke(
      `M${(row % 2) * 6 - 20} ${row * 8 - 124}${'q6 10 12 0'.repeat(24)}`,
      alpha(INK, 0.6),
      1.8,
    );
  }
}

export const ARMOUR: Cut = {
  mantle(dyes) {
    const plate = plateOf(dyes);
    shoulder(dyes.cloth, mail);
    garment('M-10 -110H124Q150 -50 120 18H-10Z', dyes.lining);
    for (const y of [-64, -92, -120]) {
      const hem = `M128 ${y + 4}Q100 ${y + 56} -10 ${y + 60}`;
      garment(`${hem}V${y}L112 ${y - 20}Z`, fogged(plate, INK, 0.3));
      braid(hem, 2.6);
    }
    for (const x of [176, 214])
      spike([x, -120, x + 4, -146, x + 16, -164, x + 34, -180 + (x - 176) * 0.5], 14, dyes.bone);
    for (const i of [2, 1, 0]) {
      const lame = 'M126 -96C134 -156 236 -152 254 -84Q190 -104 126 -78Z';
      at(i * 6, i * 24, 0, 1, () => {
        turned(lame, plate, -144, -76);
        braid('M127 -79Q190 -104 253 -85', 3);
        for (const x of [152, 190, 228]) rivet(x, -102, BRASS);
      });
    }
  },
  upperSleeve: ({ cloth }) => upperArm(cloth, mail),
  foreSleeve(dyes, l) {
    const plate = plateOf(dyes);
    spike([0, 10, -14, 24, -28, 40, -44, 62], 16, dyes.bone);
    turned(`M0 -42L${l - 30} -28V30L0 46Z`, plate, -42, 46, () => {
      for (let x = 44; x < l; x += 22) stroke(`M${x} -44q12 44 0 90`, INK, 2.6);
    });
    turned(oval(0, 2, 40, 48), plate, -46, 50);
    braid(oval(0, 2, 27, 33), 3);
    rivet(0, 2, BRASS, 8);
    turned(cuffOf(l), plate, -52, 56);
    braid(cuffOf(l), 3);
  },
};
