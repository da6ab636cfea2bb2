import type { Point } from '../../../../core/maths';
import { toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { BEAD, GILT, lay, rod } from './figures';
import { apart, burst, ending, PAUSED, potshots, type Sequel, soulSpot } from './wave-kit';

/** One side of a coffin, from its head to its foot. */
const SIDE: readonly Point[] = [
  { x: 1.6, y: 0.6 },
  { x: 0.8, y: 1.15 },
  { x: -0.9, y: 0.9 },
];
const mirrored = ({ x, y }: Point) => ({ x, y: -y });
const OUTLINE = [...[...SIDE].reverse(), ...SIDE.map(mirrored)];
const PLANKS = OUTLINE.slice(1).map((corner, index) => rod(OUTLINE[index], corner, 0.08));
const LID = rod({ x: -0.2, y: 0 }, { x: 0.8, y: 0 }, 0.72);
/** In seconds from when it is marked out. */
const [BUILT, SHUT, GONE] = [0.9, 1.7, 1.95];

/** A coffin is built round the soul, with its foot open towards free ground, and is then shut. */
export function coffin(wave: Wave, sequel?: Sequel): void {
  const at = soulSpot(wave);
  const pose = { ...at, turn: toward(apart(wave, 3), at) };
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
      every: [1.8, 1.55],
      fire: (wave) => coffin(wave, (wave, at) => burst(wave, at, 8, wave.by(2.8, 3.5), PAUSED)),
    },
    potshots([1.3, 1], BEAD),
  ],
};
