// The thimble that the Seamstress keeps under her hand, whose door leads to her.
import { MAP_LOOKS } from '../../../../renderer/modes/run/descent/map/map-looks';
import { rays } from '../../kit/ossuary';
import { at, fill, glow, inside, linear, stroke } from '../../kit/paint';
import { INK } from '../../kit/palette';
import { lancet, mirrored, oval, range } from '../../kit/paths';
import { sculpt } from '../../kit/sculpt';
import { BULLION } from '../../seamstress/glazes';
import { deck } from './floats';
import { cord, THREAD } from './notions';

const OLD_GOLD = { ...BULLION, colour: '#d8983c', gleam: '#ffe0a0' };
const GOLDEN = '#ffc060';

/** Drawn with her, about her nose, since her fingers lie over it. */
export function thimbleGate(): void {
  const { nose } = MAP_LOOKS.seam.lair.wide;
  const dimples = range(7 * 11).map((i) => {
    const row = Math.floor(i / 11);
    const across = Math.sin(((i % 11) - 5.25 + (row % 2) / 2) * 0.26);
    return oval(
      across * (66 - row * 2.4),
      -36 - row * 13 - across ** 2 * 7,
      4.4 - Math.abs(across) * 2,
      4,
    );
  });
  at(-nose.x, -nose.y, 0, 1, () => {
    sculpt(mirrored('M0 -136C34 -136 52 -126 55 -100L70 -8L0 4'), OLD_GOLD, 40, {
      swellings: [[dimples.join(''), 1, -3.4]],
    });
    sculpt('M-74 -26Q0 -6 74 -26V-6Q0 14 -74 -6Z', OLD_GOLD, 8);
  });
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
