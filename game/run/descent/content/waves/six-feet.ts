import type { Point } from '../../../../core/maths';
import { CENTRE, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { BEAD, GILT, lay, rod } from './figures';
import { burst, ending, potshots, type Sequel, soulSpot } from './wave-kit';

/** One side of a coffin, from its head to its foot. */
const SIDE: readonly Point[] = [
  { x: 1.6, y: 0.5 },
  { x: 0.8, y: 0.95 },
  { x: -1.4, y: 0.6 },
];
const mirrored = ({ x, y }: Point) => ({ x, y: -y });
const OUTLINE = [...[...SIDE].reverse(), ...SIDE.map(mirrored)];
const PLANKS = OUTLINE.slice(1).map((corner, index) => rod(OUTLINE[index], corner, 0.08));
const LID = rod({ x: -0.8, y: 0 }, { x: 0.8, y: 0 }, 0.66);
/** In seconds from when it is marked out. */
const [BUILT, SHUT, GONE] = [0.6, 1.3, 1.65];

/** A coffin is built round the soul, with its foot open towards the middle, and is then shut. */
export function coffin(wave: Wave, sequel?: Sequel): void {
  const at = soulSpot(wave);
  const pose = { ...at, turn: toward(CENTRE, at) + wave.random.spread(0.6) };
  lay(wave, pose, PLANKS, { warning: BUILT, life: GONE - BUILT });
  lay(wave, pose, [LID], { warning: SHUT, life: GONE - SHUT });
  if (sequel) wave.fire(ending({ ...at, ...GILT, warning: SHUT }, GONE - SHUT, sequel));
}

/** Coffins are made to measure. Leave by the foot, and mind the nails. */
export const sixFeet: Pattern = {
  id: 'six-feet',
  name: 'Six Feet',
  volleys: [
    {
      every: [1.5, 1.3],
      fire: (wave) => coffin(wave, (wave, at) => burst(wave, at, 8, wave.by(2.8, 3.5), {})),
    },
    potshots([1.3, 1], BEAD),
  ],
};
