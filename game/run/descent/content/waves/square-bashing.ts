import { alternate, fromSide, spaced, toward } from '../../../content/pattern-kit';
import type { Pattern, Script } from '../../../pattern';
import { distance, upTo } from './figures';
import { keptIn } from './wave-kit';

const FILES = spaced(3, 1);
const RANKS = upTo(3).map((rank) => rank * 0.95);
const HALT_SECONDS = 0.35;

/** Squads march in, halt, and turn as one upon the soul. There is just room between their files. */
export const squareBashing: Pattern = {
  id: 'square-bashing',
  name: 'Square Bashing',
  volleys: [
    {
      every: [0.9, 0.71],
      fire(wave, count) {
        const side = alternate(wave, count);
        const speed = wave.by(3.6, 4.3);
        const ground = keptIn({ x: wave.soul.x, y: wave.soul.y > 0 ? -1.9 : 1.9 }, 0.3);
        const gate = fromSide(side, ground.y);
        const marchSeconds = (distance(gate, ground) + RANKS[1] + 0.45) / speed;
        const script: Script = (soldier, { soul }) => {
          if (!soldier.turns(marchSeconds)) return;
          soldier.fly(toward(ground, soul), speed);
          soldier.announce(HALT_SECONDS);
          soldier.coast();
        };
        for (const rank of RANKS)
          for (const file of FILES)
            wave.fire({ ...gate, x: gate.x + side * rank, y: gate.y + file, speed, script });
      },
    },
  ],
};
