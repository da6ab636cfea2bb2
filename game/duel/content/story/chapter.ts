// Shorthand for writing a chapter.

import { isGear, LEVEL_LIMIT, powerOf } from '../../item';
import type { ArenaId, Chapter, Foe, Matchup, Rule } from '../../matchup';
import { fits, type Socket } from '../../outfit';
import { openSockets } from '../equipped';
import { itemById } from '../items';

/** `items` are ids, gear first. Each piece is brought as near to `power` as its levels allow. */
export function foe(name: string, skill: number, power: number, items: string): Foe {
  const equipped: Partial<Record<Socket, string>> = {};
  const levels: Record<string, number> = {};
  for (const id of items.split(' ')) {
    const item = itemById(id);
    const socket =
      item && openSockets(equipped).find((each) => !equipped[each] && fits(item, each));
    if (!item || !socket) throw new RangeError(`${name} has no place for "${id}"`);
    equipped[socket] = id;
    levels[id] = isGear(item) ? Math.max(1, Math.min(LEVEL_LIMIT, power - powerOf(item, 0))) : 1;
  }
  return { name, skill, equipped, levels };
}

interface Bout {
  readonly foes: readonly Foe[];
  readonly text: string;
  readonly marks: number;
  readonly prizes: readonly string[];
}

interface Outline extends Pick<Chapter, 'name' | 'text'> {
  readonly arena: ArenaId;
  /** The id of the fight that opens the chapter. */
  readonly after: string | null;
  /** For each ordinary win. A boss pays three times as many. */
  readonly shards: number;
  readonly fights: readonly Bout[];
  /** The first opens after two fights, and the second after four. */
  readonly sideFights: readonly (Bout & { readonly rule: Rule })[];
}

export function chapter({
  name,
  text,
  arena,
  after,
  shards,
  fights,
  sideFights,
}: Outline): Chapter {
  const matchup = (
    { marks, prizes, ...bout }: Bout,
    id: string,
    opener: string | null,
    isBoss: boolean,
  ): Matchup => ({
    ...bout,
    id,
    arena,
    isBoss,
    after: opener,
    roundsToWin: Math.max(isBoss ? 3 : 2, bout.foes.length),
    reward: { marks, prizes, shards: shards * (isBoss ? 3 : 1) },
  });
  return {
    name,
    text,
    arena,
    fights: fights.map((bout, index) =>
      matchup(
        bout,
        `${arena}-${index + 1}`,
        index === 0 ? after : `${arena}-${index}`,
        index === fights.length - 1,
      ),
    ),
    sideFights: sideFights.map((bout, index) =>
      matchup(bout, `${arena}-side-${index + 1}`, `${arena}-${2 * index + 2}`, false),
    ),
  };
}
