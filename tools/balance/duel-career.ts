// A bot plays Duel's story from a new fighter, on nothing but what its wins pay.

import { NO_ASSISTS } from '../../game/core/assists';
import { openSockets } from '../../game/duel/content/equipped';
import { ITEMS } from '../../game/duel/content/items';
import { CHAPTERS, MATCHUPS } from '../../game/duel/content/story/chapters';
import { type Item, powerOf, rankOf, SLOTS } from '../../game/duel/item';
import type { Matchup } from '../../game/duel/matchup';
import { fits, type Socket } from '../../game/duel/outfit';
import {
  type Career,
  type Change,
  equip,
  freshCareer,
  isOpen,
  isWon,
  levelOf,
  recordWin,
  upgrade,
} from '../../game/duel/progress/career';
import { kitOf } from '../../game/duel/rules/kit';
import { createFight } from '../../game/duel/simulation/create-fight';
import { type Measurement, median } from '../support/report';
import { bot, MID_SKILL, wins } from './duel-bouts';

const CAREERS = 20;
/** The best that a computer player can be. It still reacts in 233 ms. */
const SKILL = 1;
const REPLAY_LIMIT = 2;
const REMATCHES = 4;
const GIVING_UP_REPLAYS = 12;

function applied(change: Change): Career {
  if ('refusal' in change) throw new Error(change.refusal);
  return change.career;
}

/** Puts the strongest thing that it owns in every place. */
function dress(start: Career): Career {
  const worth = (item: Item) => powerOf(item, levelOf(start, item)) + rankOf(item) / 10;
  const spare = ITEMS.filter((item) => levelOf(start, item) > 0).sort(
    (a, b) => worth(b) - worth(a),
  );
  const fill = (career: Career, socket: Socket) => {
    const index = spare.findIndex((item) => fits(item, socket));
    return index < 0 ? career : applied(equip(career, socket, spare.splice(index, 1)[0].id));
  };
  const geared = SLOTS.reduce(fill, start);
  return openSockets(geared.equipped)
    .filter((socket) => socket.includes('.'))
    .reduce(fill, geared);
}

/** Forges or upgrades an item until it has that much power. Null if it cannot. */
function raise(career: Career, item: Item, power: number): Career | null {
  const level = levelOf(career, item);
  if (level > 0 && powerOf(item, level) >= power) return career;
  const change = upgrade(career, item.id, level + 1);
  return 'career' in change ? raise(change.career, item, power) : null;
}

/** Buys a step of power for its weakest slot, in the cheapest way, for as long as it can. */
function spend(career: Career): Career {
  const { power } = kitOf('Bot', career);
  const [slot] = SLOTS.filter((each) => each !== 'ranged').sort((a, b) => power[a] - power[b]);
  const [cheapest] = ITEMS.filter((item) => fits(item, slot))
    .flatMap((item) => raise(career, item, power[slot] + 1) ?? [])
    .sort((a, b) => b.purse - a.purse);
  return cheapest ? spend(dress(cheapest)) : career;
}

/** Side fights are taken as they open. */
function nextFor(career: Career): Matchup | undefined {
  return CHAPTERS.flatMap(({ fights, sideFights }) => [...sideFights, ...fights]).find(
    (each) => isOpen(career, each) && !isWon(career, each.id),
  );
}

/** How often each fight was fought again. After a loss it earns more, by rematches of earlier fights. */
function playCareer(seed: number, skill: number): Map<string, number> {
  const replays = new Map<string, number>();
  let career = freshCareer();
  let fightSeed = seed * 1000;
  const play = (matchup: Matchup): boolean => {
    const setup = {
      seed: ++fightSeed,
      encounterId: matchup.id,
      player: career,
      assists: NO_ASSISTS,
    };
    const attempts = (replays.get(matchup.id) ?? -1) + 1;
    replays.set(matchup.id, attempts);
    const isWin = wins(createFight(setup), bot(-fightSeed, skill));
    if (isWin) career = spend(dress(recordWin(career, matchup)));
    return isWin;
  };
  for (
    let next = nextFor(career);
    next && replays.get(next.id) !== GIVING_UP_REPLAYS;
    next = nextFor(career)
  ) {
    if (play(next)) continue;
    const earlier = MATCHUPS.filter(
      ({ id }) => isWon(career, id) && (replays.get(id) ?? 0) < REPLAY_LIMIT,
    );
    for (const rematch of earlier
      .sort((a, b) => b.reward.marks - a.reward.marks)
      .slice(0, REMATCHES))
      play(rematch);
  }
  return replays;
}

export function measureCareers(): Measurement[] {
  return [SKILL, MID_SKILL].map((skill) => {
    const careers = Array.from({ length: CAREERS }, (_, seed) => [
      ...playCareer(seed + 1, skill).values(),
    ]);
    const worst = careers.map((replays) => Math.max(...replays));
    const fights = careers.map((replays) => replays.reduce((sum, count) => sum + count + 1, 0));
    return {
      name: `Careers with no fight replayed over twice, at skill ${skill} (%)`,
      value: (100 * worst.filter((count) => count <= REPLAY_LIMIT).length) / CAREERS,
      atLeast: skill === SKILL ? 90 : undefined,
      detail: `median ${median(fights)} fights for ${MATCHUPS.length}; at most ${Math.max(...worst)} replays of one`,
    };
  });
}
