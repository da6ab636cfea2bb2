import { toss } from '../../../body/moves/gestures';
import { WADING_GUARD } from '../../../body/stances';
import { TAU } from '../../../core/maths';
import type { Fight, Fighter } from '../../fight';
import { ahead, bearing } from '../../ground';
import type { Ability, Form, Kit } from '../../kit';
import { spawn, subjectOf, targetOf } from '../../rules/fighter';
import { addCloud } from '../../rules/poison';
import { technique } from '../../technique';
import { school, within } from '../moves/school';

const needle = school(WADING_GUARD);
const RING_METRES = 3.8;

const peck = needle.thrust('Peck', { ticks: [20, 5, 22], step: 0.8, damage: 9, poisons: true });
const wing = needle.cut('Wing', { slant: -104, ticks: [18, 6, 26], step: 0.6, damage: 12 });
const fan = needle.whirl('Moult', { ticks: [20, 14, 30], step: 1, damage: 16, force: 'heavy' });
const spear = needle.thrust('Spearfishing', {
  ticks: [36, 7, 42],
  step: 2.6,
  damage: 18,
  force: 'heavy',
  poisons: true,
  isUnblockable: true,
});

function poisonPot(fight: Fight, heron: Fighter): void {
  const target = targetOf(fight, heron);
  if (target) addCloud(fight, target, heron.team);
}

/** Rings the foe with doubles, and takes any one of the places herself. */
function flock(fight: Fight, heron: Fighter, doubles: number): void {
  const target = targetOf(fight, heron);
  if (!target) return;
  const { random, events } = fight;
  const first = random.between(0, TAU);
  const own = random.index(doubles + 1);
  events.push({ kind: 'smoked', ...subjectOf(heron) });
  fight.fighters = fight.fighters.filter(({ rank }) => rank !== 'double');
  for (let place = 0; place <= doubles; place++) {
    const spot = ahead(target, first + (place * TAU) / (doubles + 1), RING_METRES);
    const standing = { ...spot, yaw: bearing(spot, target) };
    const fighter =
      place === own
        ? Object.assign(heron, standing)
        : spawn(fight, { ...standing, kit: heron.kit, team: heron.team, rank: 'double' });
    // They finish her gesture with her, or it would give her away.
    if (heron.action.move && fighter !== heron)
      fighter.action = { kind: 'flinch', move: heron.action.move, tick: heron.action.tick };
    // Her foe's eye is drawn to the first place, whoever is in it.
    if (place === 0) target.targetId = fighter.id;
    events.push({ kind: 'smoked', ...subjectOf(fighter) });
  }
}

function trick(name: string, cooldownSeconds: number, onRelease: typeof poisonPot): Ability {
  return {
    cooldownSeconds,
    suits: within(0, 9),
    technique: technique(name, WADING_GUARD, toss(WADING_GUARD), { onRelease }),
  };
}

const SHALLOWS: Form = {
  name: 'Shallows',
  stance: WADING_GUARD,
  speed: 5,
  light: [peck, wing],
  heavy: [spear],
  ability: trick('Marsh Gas', 6, poisonPot),
};

export const heron: Kit = {
  id: 'heron',
  name: 'The Heron',
  epithet: 'Who Holds the Island',
  description: 'A poisoned needle of a sword. Her doubles cast no shadow.',
  rank: 'boss',
  size: 1.14,
  hp: 540,
  guard: 50,
  temperament: { footwork: 'circles', patience: 1, heavies: 0.25, dodges: 0.9 },
  forms: [
    SHALLOWS,
    {
      ...SHALLOWS,
      name: 'Reflections',
      ability: trick('Still Water', 11, (fight, self) => flock(fight, self, 2)),
    },
    {
      ...SHALLOWS,
      name: 'Deep Water',
      speed: 5.5,
      light: [peck, wing, fan],
      ability: trick('The Whole Flock', 10, (fight, self) => {
        poisonPot(fight, self);
        flock(fight, self, 3);
      }),
    },
  ],
};
