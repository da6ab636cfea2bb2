// The thimble that the Seamstress keeps under her hand, whose door leads to her.
import { MAP_LOOKS } from '../../../../renderer/modes/run/descent/map/map-looks';
import { rays } from '../../kit/ossuary';
import { at, fill, glow, inside, linear, stroke } from '../../kit/paint';
import { fogged, INK } from '../../kit/palette';
import { lancet } from '../../kit/paths';
import { deck } from './floats';
import { cord, THREAD, thimble } from './notions';

const GOLDEN = '#ffc060';

/** Drawn with her, about her nose, since her fingers lie over it. */
export function thimbleGate(): void {
  const { nose } = MAP_LOOKS.seam.lair.wide;
  at(-nose.x, -nose.y, 0, [1.6, 1.3], () => thimble(fogged(THREAD, '#70203c', 0.25)));
}

/** Its threshold is the origin. */
export function doorway(): void {
  const arch = lancet(0, 0, 27, 84);
  stroke(arch, INK, 12);
  fill(arch, linear(0, -84, 0, 0, '#e8602c', GOLDEN, '#fffbe8'));
  inside(arch, () => rays(0, 0, 120, '#ffffff', 0.3));
  cord(arch, THREAD, 4);
  at(0, 4, 0, [1.5, 1.1], () => deck('#fff0c0'));
  glow(0, -24, 110, GOLDEN, 0.3);
}
