import { EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, layer } from '../kit/paint';
import { face, iris, mouth, sockets } from './face';
import { halfHair } from './hair';
import { halo } from './halo';

/** Her whole head as she first appears, with her hair let fall, about the bridge of her nose. */
export function seamstressHead(): void {
  at(0, -24, 0, 0.48, () => halo(0));
  both(() => at(0, -6, 0.62, [0.5, 0.9], () => halfHair(0)));
  sockets();
  both(() => at(EYE.x, EYE.y, 0, 1, iris));
  // Its eyes are cut out of it, and must not be cut out of what lies behind.
  layer(() => face(0));
  mouth(0, 1.5);
}
