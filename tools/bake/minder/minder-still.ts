import { EYE } from '../../../renderer/modes/run/descent/minder/parts';
import { at, both } from '../kit/paint';
import { eyeball, iris, jaw, mask, works } from './face';
import { bonnet, fringe, ringlet } from './hair';

/** Her whole head as she first appears, about the bridge of her nose. */
export function minderHead(): void {
  bonnet();
  both(() => {
    for (const x of [138, 110]) at(x, 0, 0, 1, ringlet);
  });
  works();
  for (const x of [-EYE.x, EYE.x]) {
    at(x, EYE.y, 0, 1, eyeball);
    at(x, EYE.y + 2, 0, 1, iris);
  }
  at(0, 86, 0, 1, jaw);
  mask('crazed');
  fringe();
}
