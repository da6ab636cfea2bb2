// A fighter's progress. Every change is a pure function, which the server runs in a transaction.

import * as z from 'zod';
import { addCounts, countSchema } from '../../profile/profile';
import { openSockets } from '../content/equipped';
import { itemById, STARTING_GEAR } from '../content/items';
import { CHAPTERS } from '../content/story/chapters';
import { type Item, LEVEL_LIMIT, rankOf } from '../item';
import type { Matchup, Reward } from '../matchup';
import { fits, SOCKETS, type Socket } from '../outfit';

export const careerSchema = z.object({
  /** In Marks. */
  purse: countSchema,
  /** Of every item that is owned. */
  levels: z.record(z.string(), z.int().min(1)),
  equipped: z.partialRecord(z.enum(SOCKETS), z.string()),
  /** By matchup id. */
  wins: z.record(z.string(), countSchema),
});

export type Career = z.infer<typeof careerSchema>;
export type Change = { readonly career: Career } | { readonly refusal: string };
const REPEAT_SHARE = 0.5;
/** How many bosses must have fallen before an item of each rarity can be forged. */
const BOSSES_NEEDED = [0, 0, 0, 1, 2];

export function freshCareer(): Career {
  const levels = Object.fromEntries(Object.values(STARTING_GEAR).map((id) => [id, 1]));
  return { purse: 0, levels, equipped: STARTING_GEAR, wins: {} };
}

/** Zero for an item that is not owned. */
export function levelOf({ levels }: Career, { id }: Item): number {
  return levels[id] ?? 0;
}

export function isWon({ wins }: Career, encounterId: string): boolean {
  return wins[encounterId] > 0;
}

export function isOpen(career: Career, { after }: Matchup): boolean {
  return after === null || isWon(career, after);
}

/** The first fight of the story that has not been won. */
export function nextMatchup(career: Career): Matchup | undefined {
  return CHAPTERS.flatMap(({ fights }) => fights).find(({ id }) => !isWon(career, id));
}

/** In Marks. Reaching level 1 is forging the item. */
export function costOf(item: Item, level: number): number {
  const rank = rankOf(item);
  return level === 1 ? 100 + 150 * rank : (20 + 20 * level) * (1 + rank / 2);
}

/** Why an item cannot go up a level just now, or null if it can. */
export function upgradeRefusal(career: Career, item: Item): string | null {
  const level = levelOf(career, item) + 1;
  const boss = CHAPTERS[BOSSES_NEEDED[rankOf(item)] - 1]?.fights.at(-1);
  const short = costOf(item, level) - career.purse;
  if (level > LEVEL_LIMIT) return `${item.name} is at its highest level.`;
  if (level === 1 && boss && !isWon(career, boss.id))
    return `${item.name} can be forged once ${boss.foes[0].name} has fallen.`;
  return short > 0 ? `That takes ${short} more Marks.` : null;
}

/** `level` is the one asked for, so that a request sent twice spends once. */
export function upgrade(career: Career, itemId: string, level: number): Change {
  const item = itemById(itemId);
  if (!item) return { refusal: 'There is no such item.' };
  const current = levelOf(career, item);
  const refusal =
    level === current + 1
      ? upgradeRefusal(career, item)
      : `${item.name} is at level ${current}, so it cannot go to level ${level}.`;
  if (refusal) return { refusal };
  const levels = { ...career.levels, [itemId]: level };
  return { career: { ...career, levels, purse: career.purse - costOf(item, level) } };
}

function equipRefusal(career: Career, socket: Socket, itemId: string | null): string | null {
  if (!openSockets(career.equipped).includes(socket)) return 'That gear has no such place.';
  if (itemId === null)
    return socket === 'weapon' || socket === 'armour' ? `A fighter needs their ${socket}.` : null;
  const item = itemById(itemId);
  if (!item) return 'There is no such item.';
  if (levelOf(career, item) === 0) return `You do not own ${item.name}.`;
  return fits(item, socket) ? null : `${item.name} does not fit there.`;
}

/** A null empties the socket. New gear keeps what was fitted to the old, as far as it has room. */
export function equip(career: Career, socket: Socket, itemId: string | null): Change {
  const refusal = equipRefusal(career, socket, itemId);
  if (refusal) return { refusal };
  const wanted = { ...career.equipped, [socket]: itemId ?? undefined };
  const kept = openSockets(wanted).filter(
    (each) => wanted[each] && (each === socket || wanted[each] !== itemId),
  );
  const equipped = Object.fromEntries(kept.map((each) => [each, wanted[each]]));
  return { career: { ...career, equipped } };
}

/** What winning would pay. A fight that has been won before pays half, and no prizes. */
export function rewardFor(career: Career, { id, reward }: Matchup): Reward {
  if (!isWon(career, id)) return reward;
  const share = (amount: number) => Math.ceil(amount * REPEAT_SHARE);
  return { marks: share(reward.marks), shards: share(reward.shards), prizes: [] };
}

export function recordWin(career: Career, matchup: Matchup): Career {
  const { marks, prizes } = rewardFor(career, matchup);
  const raised = prizes.map((id) => [id, Math.min(LEVEL_LIMIT, (career.levels[id] ?? 0) + 1)]);
  return {
    ...career,
    purse: addCounts(career.purse, marks),
    levels: { ...career.levels, ...Object.fromEntries(raised) },
    wins: { ...career.wins, [matchup.id]: addCounts(career.wins[matchup.id] ?? 0, 1) },
  };
}
