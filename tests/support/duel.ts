import { FIST_GUARD } from '../../game/body/stances';
import { NO_ASSISTS } from '../../game/core/assists';
import { WEAPON_CLASSES } from '../../game/duel/content/gear';
import { ABILITIES } from '../../game/duel/content/moves/abilities';
import { SPECIALS } from '../../game/duel/content/moves/specials';
import { KICKS, PUNCHES } from '../../game/duel/content/moves/unarmed';
import { matchupById } from '../../game/duel/content/story/chapters';
import { frameOf } from '../../game/duel/rules/stick';
import { createFight } from '../../game/duel/simulation/create-fight';
import { stepFight } from '../../game/duel/simulation/step-fight';
import { grab, shot } from '../../game/duel/style';

export const STANCES = [
  ...WEAPON_CLASSES.map(({ id, stance }) => ({ id, stance })),
  { id: 'fists', stance: FIST_GUARD },
];

/** Every technique, in every stance that it can be made from. */
export const TECHNIQUES = STANCES.flatMap(({ id, stance }) => {
  const isBare = stance === FIST_GUARD;
  const strikes = isBare
    ? Object.values(PUNCHES)
    : [WEAPON_CLASSES.find((each) => each.id === id).strikes];
  const fitted = [...ABILITIES, ...SPECIALS].filter(({ slot }) => !isBare || slot !== 'weapon');
  return [
    ...[...strikes, ...Object.values(KICKS).map((kicks) => kicks(stance))]
      .flatMap(Object.values)
      .flat(),
    ...fitted.map(({ technique }) => technique(stance)),
    grab(stance, 'forward'),
    shot(stance, 'Shot', []),
  ].map((technique) => ({ technique, stance, label: `${technique.name} (${id})` }));
});

export const SWORD = { weapon: 'pilgrims-edge' };
const PLAIN = {
  weapon: 'ferry-pole',
  armour: 'road-wraps',
  helm: 'brow-cloth',
  ranged: 'roof-nails',
};

/**
 * Two fighters of equal power, `gap` metres apart, in a round that has begun. Neither moves unless
 * told to. `luck` decides every roll of the dice; null leaves them to the seed.
 */
export function bout({
  player = {},
  foe = {},
  levels = {},
  gap = 1.5,
  luck = () => false,
  assists = NO_ASSISTS,
  seed = 1,
  ...changes
} = {}) {
  const matchup = {
    ...matchupById('nave-1'),
    foes: [{ name: 'Foe', skill: 0.5, equipped: { ...PLAIN, ...foe }, levels: {} }],
    ...changes,
  };
  const fight = createFight(
    {
      seed,
      assists,
      encounterId: matchup.id,
      player: { equipped: { ...PLAIN, ...player }, levels },
    },
    matchup,
  );
  const [you, them] = fight.fighters;
  const events = [];
  Object.assign(fight, { phase: 'fight' });
  if (luck) fight.random.chance = luck;
  you.x = -gap / 2;
  them.x = gap / 2;

  /** An order is a way, or a way and a button, such as "down kick". */
  function step(order = 'neutral', foeOrder = 'neutral') {
    const [mine, theirs] = [order, foeOrder].map((each, side) => {
      const [way, button] = each.split(' ');
      return frameOf(way, fight.fighters[side].facing, button);
    });
    events.push(...stepFight(fight, mine, theirs));
  }

  function hold(ticks, order, foeOrder) {
    for (let tick = 0; tick < ticks; tick++) step(order, foeOrder);
  }

  function until(isDone, order, foeOrder) {
    for (let tick = 0; !isDone(); tick++) {
      if (tick > 40_000) throw new Error('It never happened');
      step(order, foeOrder);
    }
  }

  /** Gives one order, and waits until the player is free again. Gives what met the foe. */
  function perform(order, foeOrder) {
    const from = events.length;
    step(order, foeOrder);
    until(() => you.action.kind === 'free' && fight.projectiles.length === 0, 'neutral', foeOrder);
    return events.slice(from).find(({ victimId }) => victimId === them.side);
  }

  return { fight, you, them, events, step, hold, until, perform };
}
