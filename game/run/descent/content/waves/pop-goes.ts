import { type Point, progress, smoothstep } from '../../../../core/maths';
import { around, ORB, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import { along, distance, GILT, lay, type Path, placed, rod, upTo } from './figures';
import { apart, ending, potshots, type Sequel } from './wave-kit';

const BOX = [
  rod({ x: 0.4, y: 0.4 }, { x: -0.4, y: 0.4 }),
  rod({ x: -0.4, y: 0.4 }, { x: -0.4, y: -0.4 }),
  rod({ x: -0.4, y: -0.4 }, { x: 0.4, y: -0.4 }),
];
const COILS = 9;
/** In seconds: how long the handle turns, how long the leap takes, and when it is all over. */
const [WOUND, LEAP, OVER] = [0.45, 0.9, 1.9];

/** A box, open towards the soul. The handle turns, and the head leaps out on its spring. */
export function jackInTheBox(wave: Wave, at: Point, sequel?: Sequel): void {
  const turn = toward(at, wave.soul);
  const reach = distance(at, wave.soul) + 0.9;
  const sprung =
    (share: number, aside: number): Path =>
    (seconds) => {
      const out = progress(seconds, WOUND, WOUND + LEAP) - smoothstep(seconds, OVER - 0.45, OVER);
      return placed({ ...at, turn }, { x: reach * share * out, y: aside });
    };
  const shared = { life: OVER };
  lay(wave, { ...at, turn }, BOX, { ...shared, warning: 0.6 });
  const crank: Path = (seconds) => around(at, Math.min(seconds, WOUND) * 14, 0.7);
  wave.fire(along(crank, { ...shared, ...GILT }));
  for (const coil of upTo(COILS))
    wave.fire(along(sprung(coil / COILS, coil % 2 ? 0.17 : -0.17), { ...shared, ...GILT }));
  const head = along(sprung(1, 0), { ...shared, shape: ORB, radius: 0.42 });
  wave.fire(sequel ? ending(head, WOUND + LEAP, sequel) : head);
}

/** Boxes are wound, and each springs at where the soul was. Stay out of the way that they face. */
export const popGoes: Pattern = {
  id: 'pop-goes',
  name: 'Pop Goes',
  volleys: [
    { every: [1.1, 0.9], fire: (wave) => jackInTheBox(wave, apart(wave, 3.3)) },
    potshots([1.2, 1]),
  ],
};
