import type { Pattern, Script } from '../../pattern';
import { alternate, fromEnd, spaced, toward } from '../pattern-kit';

const fadeAndTurn: Script = (bone, wave) => {
  if (!bone.turns(0.6)) return;
  bone.fly(toward(bone, wave.soul), wave.by(4, 5.4));
  bone.announce(0.5);
};

/** A row of bones flies in, fades, turns on the soul and comes again. */
export const flicker: Pattern = {
  id: 'flicker',
  name: 'Flicker',
  volleys: [
    {
      every: [1.25, 0.58],
      fire(wave, count) {
        const end = alternate(wave, count);
        const shift = wave.random.spread(0.9);
        for (const x of spaced(wave.by(4, 6), wave.by(2.2, 1.55)))
          wave.fire({
            ...fromEnd(end, x + shift),
            speed: wave.random.between(1.5, 4.5),
            script: fadeAndTurn,
          });
      },
    },
  ],
};
