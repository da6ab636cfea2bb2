// A bot plays Duel's story from a new fighter, on nothing but what its wins pay.

import { NO_ASSISTS } from '../../game/core/assists';
import {
  type Career,
  type Change,
  costOf,
  equip,
  freshCareer,
  levelOf,
  nextEncounter,
  recordWin,
  upgrade,
  upgradeRefusal,
} from '../../game/duel/career';
import { ITEMS } from '../../game/duel/content/items';
import { createFight } from '../../game/duel/create-fight';
import { type Item, isGear, powerOf, rankOf, SLOTS } from '../../game/duel/item';
import { fits, itemIn, openSockets } from '../../game/duel/outfit';
import { type Measurement, median } from '../support/report';
import { bot, wins } from './duel-bouts';

const CAREERS = 20;
/** The best that a computer player can be. It still reacts in 233 ms. */
const SKILL = 1;
const ATTEMPT_LIMIT = 12;

function applied(change: Change): Career {
  if ('refusal' in change) throw new Error(change.refusal);
  return change.career;
}

/** Puts the strongest thing that it owns in every place. */
function dress(start: Career): Career {
  const worth = (item: Item) => powerOf(item, levelOf(start, item)) + rankOf(item) / 2;
  const spare = ITEMS.filter((item) => levelOf(start, item) > 0).sort(
    (a, b) => worth(b) - worth(a),
  );
  const fill = (career: Career, socket: Parameters<typeof equip>[1]) => {
    const index = spare.findIndex((item) => fits(item, socket));
    return index < 0 ? career : applied(equip(career, socket, spare.splice(index, 1)[0].id));
  };
  const geared = SLOTS.reduce(fill, start);
  return openSockets(geared.equipped)
    .filter((socket) => socket.includes('.'))
    .reduce(fill, geared);
}

/** Buys the cheapest level of weapon, armour or helm, for as long as it can. */
function spend(career: Career): Career {
  const price = (item: Item) =>
    costOf(item, levelOf(career, item) + 1) * (item.kind === 'weapon' ? 0.7 : 1);
  const [cheapest] = (['weapon', 'armour', 'helm'] as const)
    .flatMap((slot): Item | [] => itemIn(career.equipped, slot, slot) ?? [])
    .filter((item) => isGear(item) && !upgradeRefusal(career, item))
    .sort((a, b) => price(a) - price(b));
  return cheapest
    ? spend(applied(upgrade(career, cheapest.id, levelOf(career, cheapest) + 1)))
    : career;
}

/** How often each fight had to be fought again. */
export function playCareer(seed: number, skill: number): Map<string, number> {
  const replays = new Map<string, number>();
  let career = freshCareer();
  for (
    let encounter = nextEncounter(career), count = 0;
    encounter;
    encounter = nextEncounter(career)
  ) {
    const fightSeed = seed * 1000 + count++;
    const fight = createFight({
      seed: fightSeed,
      encounterId: encounter.id,
      player: career,
      assists: NO_ASSISTS,
    });
    const attempts = (replays.get(encounter.id) ?? -1) + 1;
    replays.set(encounter.id, attempts);
    if (attempts === ATTEMPT_LIMIT) break;
    if (wins(fight, bot(-fightSeed, skill))) career = spend(dress(recordWin(career, encounter)));
  }
  return replays;
}

export function measureCareers(): Measurement[] {
  const careers = (skill: number) =>
    Array.from({ length: CAREERS }, (_, seed) => [...playCareer(seed + 1, skill).values()]);
  const total = (replays: number[]) => replays.reduce((sum, count) => sum + count);
  const [expert, middling] = [careers(SKILL), careers(0.5)];
  return [
    {
      name: `Most replays of one fight, in ${CAREERS} careers`,
      value: Math.max(...expert.flat()),
      atMost: 2,
    },
    { name: 'Fights lost in a career', value: median(expert.map(total)), detail: 'median' },
    {
      name: 'The same, at middling skill',
      value: median(middling.map(total)),
      detail: `at most ${Math.max(...middling.flat())} replays of one`,
    },
  ];
}
