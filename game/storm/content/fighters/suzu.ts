import { dash } from '../../../body/moves/gestures';
import { TWIN_GUARD } from '../../../body/stances';
import { toTicks } from '../../../core/time';
import type { Kit } from '../../kit';
import { subjectOf } from '../../rules/fighter';
import { technique } from '../../technique';
import { school, within } from '../moves/school';

const twin = school(TWIN_GUARD);
const FADE_TICKS = toTicks(1.6);
const UNSEEN_DAMAGE_SCALE = 1.6;

export const suzu: Kit = {
  id: 'suzu',
  name: 'Suzu',
  epithet: 'The Silent Bell',
  description:
    'Twin daggers, short and fast. She cuts deepest unseen, or while a foe looks elsewhere.',
  rank: 'hero',
  size: 0.93,
  hp: 160,
  guard: 36,
  forms: [
    {
      name: 'Daggers',
      stance: TWIN_GUARD,
      speed: 5.7,
      light: [
        twin.cut('First Chime', { slant: 70, ticks: [10, 5, 15], step: 0.5, damage: 7 }),
        twin.cut('Second Chime', {
          slant: -62,
          hand: 'L',
          ticks: [10, 5, 15],
          step: 0.4,
          damage: 7,
        }),
        twin.cut('Third Chime', { slant: 130, ticks: [10, 5, 15], step: 0.4, damage: 8 }),
        twin.cut('Scissors', {
          slant: 50,
          hand: 'both',
          ticks: [14, 5, 22],
          step: 0.6,
          damage: 13,
          force: 'heavy',
        }),
      ],
      heavy: [
        twin.thrust('Pin', { ticks: [17, 5, 20], step: 1.2, damage: 15, force: 'heavy' }),
        twin.whirl('Peal', { ticks: [13, 14, 18], step: 0.8, damage: 18, force: 'crushing' }),
      ],
      ability: {
        cooldownSeconds: 6,
        suits: within(1.5, 5),
        technique: technique(
          'Fade',
          TWIN_GUARD,
          { ...dash(TWIN_GUARD, [0, 0, 1], 5, 24), startUp: 0, active: 14, recovery: 10 },
          {
            evadesUntil: 16,
            overshoot: 1.1,
            onRelease({ events }, fighter) {
              fighter.fade = FADE_TICKS;
              events.push({ kind: 'smoked', ...subjectOf(fighter) });
            },
          },
        ),
      },
    },
  ],
  temperament: { footwork: 'flanks', patience: 0.5, heavies: 0.15, dodges: 0.5 },
  damageScale: (self, victim) =>
    self.fade > 0 || victim.targetId !== self.id ? UNSEEN_DAMAGE_SCALE : 1,
};
