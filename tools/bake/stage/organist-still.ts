import { at, both, haze } from '../kit/paint';
import { INK, MINT } from '../kit/palette';
import { polar, range } from '../kit/paths';
import { curl, hair, tuft } from './mane';
import { cranium, eye, jaw } from './skull';

/** His whole head as he first appears, about the bridge of his nose. */
export function organistHead(): void {
  both(() => {
    for (const i of range(6)) {
      const angle = 0.35 - i * 0.32;
      at(...polar(0, -22, 40, angle), angle, 0.9, () => tuft(hair('#10263e', MINT)));
    }
    for (const i of range(4).reverse()) at(52 - i * 2, -34 + i * 29, i * 0.14 - 0.2, 1, curl);
  });
  haze(0, 60, 130, INK, 0.8);
  at(0, -6, 0, 1, jaw);
  cranium('composed');
  both(() => at(37, 7, 0, 1, eye));
}
