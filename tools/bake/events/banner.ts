import { bone, skull } from '../kit/bones';
import { both, erased, fill, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, BONE, BRASS, INK, LINING, mix, tone } from '../kit/palette';
import { box, diamond, mirrored, oval, range, star } from '../kit/paths';
import type { Picture } from '../kit/picture';
import { casting, sliver } from './modelling';
import { chain, IRON } from './props';

const HALF = 208;
const DYE = '#341448';
const FOOT = 560;

function cloth(): void {
  const hem = mirrored(
    `M0 30L${HALF} 30L${HALF} ${FOOT + 22}L186 ${FOOT + 4}L172 ${FOOT + 26}L150 ${FOOT}L120 ${FOOT + 14}` +
      `L104 ${FOOT + 2}L62 ${FOOT + 24}L48 ${FOOT + 14}L0 ${FOOT + 46}`,
  );
  const detail = () => {
    wash(
      linear(
        -HALF,
        0,
        HALF,
        0,
        ...[0, 0.4, 0.25, 0.5, 0.3, 0.55, 0.4].map((dark) => alpha(INK, dark)),
      ),
    );
    for (const i of range(300)) {
      const row = Math.floor(i / 15);
      fill(star((i % 15) * 30 - 210 + (row % 2) * 15, 40 + row * 30, 5, 7), alpha('#ffffff', 0.03));
    }
    both(() => {
      for (const x of [60, 170])
        sliver([x, 30, x - 6, 60, x - 30, 76, x - 70, 80], 4, alpha(INK, 0.35));
      fill(box(HALF - 15, 0, 15, 620), LINING.shade);
      stroke(`M${HALF - 15} 30V620`, BRASS.base, 1.6);
      for (const i of range(30))
        fill(diamond(HALF - 7.5, 44 + i * 19, 3, 5), alpha(BRASS.base, 0.75));
    });
    stroke(hem, alpha(BRASS.base, 0.7), 4);
  };
  solid(hem, tone(DYE, mix(DYE, INK, 0.5), BRASS.base, DYE), 3, { detail });
}

function pole(): void {
  both(() => {
    bone([0, 26], [232, 26], 14, BONE);
    for (const x of [70, 128, 186]) solid(box(x - 10, 15, 20, 24), LINING, 3, { ink: 2.4 });
    stroke('M222 34V62', BRASS.base, 2);
    solid('M222 60C230 68 231 80 232 90H212C213 80 214 68 222 60Z', LINING, 4, { ink: 2.4 });
    solid(oval(222, 62, 5), BRASS, 2, { ink: 2 });
  });
  skull(0, 25, 21, BONE);
}

/** Its top 100 and bottom 70 units keep their shape, and the rest is stretched to fit the words. */
export const BANNER: Picture = {
  box: [-245, 0, 490, 620],
  draw() {
    casting(12, cloth);
    casting(4, pole);
  },
};

/** It is lost in the dark overhead. */
export const BANNER_CHAIN: Picture = {
  box: [-10, 0, 20, 240],
  draw() {
    chain([0, 236], [0, 0], 8, { ...IRON, base: BRASS.shade });
    erased(() => wash(linear(0, 110, 0, 230, INK, alpha(INK, 0))));
  },
};
