import type { Pattern } from '../../pattern';
import { around, CENTRE, ORB, UP } from '../pattern-kit';

const RIM = 3.3;
/** In radians for each unit of distance. The last stretch is straight, to be read in time. */
const CURL = 0.9;
const STRAIGHT_FROM = 1.9;

/** Orbs spiral in round the compass in order, and the wheel turns back every seventh. */
export const lastStand: Pattern = {
  id: 'last-stand',
  name: 'The Turning Wheel',
  shift: 'guard',
  volleys: [
    {
      every: [0.42, 0.29],
      fire(wave, count) {
        const step = count % 14;
        const quarter = wave.flip * (step < 7 ? step : 14 - step);
        const speed = wave.by(1.5, 1.9);
        const placeAt = (distance: number) =>
          around(
            CENTRE,
            quarter * UP + wave.flip * CURL * Math.max(0, distance - STRAIGHT_FROM),
            distance,
          );
        wave.fire({
          ...placeAt(RIM),
          shape: ORB,
          radius: 0.22,
          life: RIM / speed,
          script(orb) {
            const { x, y } = placeAt(RIM - speed * orb.seconds);
            orb.follow(x, y);
          },
        });
      },
    },
  ],
};
