import type { Sprites } from '../../../engine/effects/sprites';
import { glow, HUES } from './colours';

const COUNT = 44;
const FIELD = { width: 17, height: 3.4 } as const;

/** Specks that rise on a slant behind the fighters. Where each is depends on the clock alone. */
export function drawEmbers(sprites: Sprites, clock: number, strength: number): void {
  for (let ember = 0; ember < COUNT; ember++) {
    const life = (clock * (0.04 + (ember % 5) * 0.012) + ember * 0.618) % 1;
    const x =
      (((ember * 0.7549) % 1) - 0.55) * FIELD.width + life * 2 + Math.sin(life * 9 + ember) * 0.2;
    const colour = glow(HUES[0], 2.4 * strength * Math.sin(life * Math.PI));
    sprites.facing(
      'needle',
      [x, life * FIELD.height, -0.8 - (ember % 4)],
      colour,
      0.028,
      0.01,
      0.9,
    );
  }
}
