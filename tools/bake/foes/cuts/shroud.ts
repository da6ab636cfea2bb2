// Grave clothes, in rags, from which bare bones reach.
import { bone as longBone } from '../../kit/bones';
import { at, solid, stroke } from '../../kit/paint';
import { fogged, INK, type Tone } from '../../kit/palette';
import { oval, random, range } from '../../kit/paths';
import { garment, HEAVY, spike } from '../cloth';
import type { Cut } from '../costume';
import { hoop, IRON } from '../materials';
import { forearm, shoulder, upperArm } from './sleeves';

function rags(from: number, count: number, cloth: Tone): void {
  const roll = random(count + from);
  for (const i of range(count)) {
    const x = from + i * 21;
    spike([x, 20, x + 6, 44, x - 12, 56, x - 14, roll(70, 82)], 16, cloth);
  }
}

export const SHROUD: Cut = {
  mantle({ cloth, lining, steel }) {
    shoulder(cloth);
    for (const i of range(4))
      spike(
        [150, i * 20 - 116, 200, i * 22 - 132, 226, i * 24 - 104, 266 - i * 6, i * 30 - 126],
        15,
        i % 2 ? lining : cloth,
      );
    for (const i of [2, 1, 0]) {
      const y = i * 30;
      garment(
        `M-10 -60L110 ${y - 146}Q${172 - i * 4} ${y - 146} ${176 - i * 10} ${y - 112}Q120 ${y - 40} -10 ${y - 42}Z`,
        i === 1 ? lining : cloth,
      );
    }
    for (const i of range(8))
      at(200 - i * 13, -118 + i * 15 - i * i * 0.4, -0.8, 1, () => {
        const link = oval(0, 0, 12, i % 2 ? 2 : 7);
        stroke(link, INK, 7.5);
        stroke(link, steel.base, 3.6);
      });
  },
  upperSleeve({ cloth, lining }) {
    rags(70, 8, fogged(lining, INK, 0.4));
    upperArm(cloth);
  },
  foreSleeve({ cloth, lining, bone }, l) {
    const hem = l - 74;
    solid(oval(hem, 6, 18, 52), fogged(lining, INK, 0.5), 4);
    for (const y of [-13, 13]) longBone([hem - 30, y * 1.3], [l - 4, y], 13, bone, HEAVY);
    hoop(l - 40, 17, 31, IRON);
    rags(-10, Math.round(l / 34), lining);
    forearm(cloth, hem + 30);
    for (const y of [-30, -8, 16, 38])
      spike([hem - 24, y, hem - 6, y, hem + 4, y + 4, hem + 20, y + 14], 13, cloth);
  },
};
