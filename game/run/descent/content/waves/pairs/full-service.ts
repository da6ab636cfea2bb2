import { fromEnd, HALF_HEIGHT, HALF_WIDTH, ORB } from '../../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../../pattern';
import { GILT, rod } from '../figures';
import { wreath } from '../no-flowers';
import { coffin } from '../six-feet';
import { burst, ending, farSide, PAUSED, potshots, type Sequel, soulSpot } from '../wave-kit';

/** He shuts the coffin, and she throws a wreath on it just as he does. */
export const lastRespects: Pattern = {
  id: 'last-respects',
  name: 'Last Respects',
  volleys: [
    {
      every: [1.45, 1.3],
      fire(wave) {
        coffin(wave);
        wreath(wave, { x: farSide(wave) * (HALF_WIDTH + 0.7), y: 2.5 }, soulSpot(wave), 0.5);
      },
    },
    potshots([1.75, 1.35]),
  ],
};

const STALK = { height: 3.4, warning: 0.62, life: 0.9 };

function lily(wave: Wave, x: number): void {
  const [root, bloom] = [-HALF_HEIGHT, STALK.height - HALF_HEIGHT].map((y) => ({ x, y }));
  const { warning, life } = STALK;
  const open: Sequel = (wave, at) => burst(wave, at, 9, wave.by(2.8, 3.4), { ...GILT, ...PAUSED });
  wave.fire({ ...rod(root, bloom), warning, life });
  wave.fire(ending({ ...bloom, shape: ORB, radius: 0.3, warning }, life / 2, open));
}

/** Wherever one of her tears lands, something that he has planted comes up, and flowers. */
export const pushingUpLilies: Pattern = {
  id: 'pushing-up-lilies',
  name: 'Pushing Up Lilies',
  volleys: [
    {
      every: [0.62, 0.53],
      fire(wave, count) {
        const x = count % 2 === 0 ? wave.soul.x : wave.random.spread(HALF_WIDTH - 0.3);
        const speed = wave.by(4.4, 5);
        const tear = { ...fromEnd(1, x), shape: ORB, radius: 0.24, speed };
        wave.fire(ending(tear, (HALF_HEIGHT * 2) / speed, (wave) => lily(wave, x)));
      },
    },
    potshots([0.8, 0.67]),
  ],
};
