import type { Point } from '../../../../core/maths';
import { around, fromSide, spaced, toward } from '../../../content/pattern-kit';
import type { Pattern, Wave } from '../../../pattern';
import type { Member } from '../../formation';
import { GILT, lay, rod } from './figures';
import { apart, ending, farSide, type Sequel } from './wave-kit';

const DOOR: readonly Member[] = [
  rod({ x: 0, y: -0.5 }, { x: 0, y: 0.5 }, 0.1),
  { x: 0, y: 0.7, ...GILT },
  { x: 0, y: -0.7, ...GILT },
];
const KNIVES = spaced(5, 0.42);
const KNIFE_GAP = 0.8;
const WARNING_SECONDS = 0.6;

export function door(wave: Wave, at: Point, turn: number, life: number): void {
  lay(wave, { ...at, turn }, DOOR, { warning: WARNING_SECONDS, life });
}

/** A file of knives goes in at one door, and fans out of another, behind the soul. */
export const backDoor: Pattern = {
  id: 'back-door',
  name: 'Back Door',
  volleys: [
    {
      every: [1.25, 1.05],
      fire(wave) {
        const gate = fromSide(farSide(wave), wave.soul.y);
        const [way, exit] = [around(gate, gate.heading, 2.4), apart(wave, 3.5)];
        const [heading, speed] = [toward(exit, wave.soul), wave.by(3.8, 4.5)];
        const secondsFor = (knife: number) => (2.8 + knife * KNIFE_GAP) / speed;
        door(wave, way, gate.heading, secondsFor(KNIVES.length));
        door(wave, exit, heading, secondsFor(KNIVES.length));
        for (const [index, veer] of KNIVES.entries()) {
          const from = around(gate, gate.heading, -index * KNIFE_GAP);
          const knife = { ...gate, ...from, speed, warning: WARNING_SECONDS };
          const emerge: Sequel = (wave) =>
            wave.fire({ ...exit, heading: heading + veer, speed, warning: 0 });
          wave.fire(ending(knife, secondsFor(index), emerge));
        }
      },
    },
  ],
};
