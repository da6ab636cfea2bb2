import { at, both } from '../kit/paint';
import { mane } from './mane';
import { cranium, eye, jaw } from './skull';

/** His whole head as he first appears, about the bridge of his nose. */
export function organistHead(): void {
  mane('composed');
  at(0, -2, 0, 1, jaw);
  cranium('composed');
  both(() => at(37, 9, 0, 1, eye));
}
