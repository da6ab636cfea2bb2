import type { Point } from '../../../../core/maths';
import { isInsideArena } from '../../../arena';
import { fromSide, HALF_HEIGHT, spaced, toward } from '../../../content/pattern-kit';
import type { Pattern, Script, Wave } from '../../../pattern';
import { BEAD, GILT } from './figures';
import { farSide, keptIn } from './wave-kit';

/** How many beads each saying has. */
const SAYINGS = [3, 5, 7];
const BEAD_RADIANS = 0.24;

/** An arc, whose middle comes back off the wall as a wider one. */
export function say(wave: Wave, from: Point, heading: number, saying: number, warning = 0): void {
  const speed = wave.by(4.2, 4.9) - saying * 0.7;
  const answer: Script = (bullet, wave) => {
    if (bullet.seconds < 0.3 || isInsideArena(bullet)) return;
    const wall = keptIn(bullet, 0.05);
    bullet.vanish();
    say(wave, wall, toward(wall, wave.soul), saying + 1, 0.35);
  };
  for (const veer of spaced(SAYINGS[saying], BEAD_RADIANS)) {
    const isHeard = veer === 0 && saying + 1 < SAYINGS.length;
    const look = isHeard ? { ...GILT, script: answer } : BEAD;
    wave.fire({ x: from.x, y: from.y, ...look, heading: heading + veer, speed, warning });
  }
}

/** Whatever is said comes back off the far wall, louder, and then again. Watch the gold. */
export const answerBack: Pattern = {
  id: 'answer-back',
  name: 'Answer Back',
  volleys: [
    {
      every: [0.66, 0.53],
      fire(wave) {
        const gate = fromSide(farSide(wave), wave.random.spread(HALF_HEIGHT - 0.5));
        say(wave, gate, toward(gate, wave.soul), 0, 0.35);
      },
    },
  ],
};
