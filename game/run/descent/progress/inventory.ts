import { hashData } from '../../../core/hash';
import { clamp } from '../../../core/maths';
import { Random } from '../../../core/random';
import { healingBase } from '../act';
import { depthRules } from '../content/depths';
import { isCurse, RELICS, relicById } from '../content/relics/catalogue';
import type { Descent, HeldRelic } from '../descent';
import type { Fuel, Relic } from '../relic';

/** A relic that feeds, or is fed by, one that is held is this many times as likely to be drawn. */
const KINSHIP_WEIGHT = 2;

/** Each roll has a stream of its own, fixed by the run and the node, so none can be fished for. */
export function rollFor(
  { seed, act, path }: Pick<Descent, 'seed' | 'act' | 'path'>,
  purpose: string,
): Random {
  return new Random(hashData([seed, act, path.at(-1) ?? -1, purpose]));
}

export function changeHp(descent: Descent, gain: number): Descent {
  return { ...descent, hp: clamp(descent.hp + gain, 1, descent.maxHp) };
}

/** What healing of this share comes to, at the run's Depth and with its wounds. */
export function healingOf({ hp, maxHp, act, depth }: Descent, share: number): number {
  const full = healingBase(maxHp, act) * share * depthRules(depth).healScale;
  return Math.min(maxHp - hp, Math.round(full));
}

export function found(id: string, isTempered = false): HeldRelic {
  return { id, isTempered, count: 0 };
}

export function holds({ relics }: Descent, id: string): boolean {
  return relics.some((held) => held.id === id);
}

export function gainRelics(descent: Descent, relics: readonly HeldRelic[]): Descent {
  return { ...descent, relics: [...descent.relics, ...relics] };
}

export function loseRelic(descent: Descent, id: string): Descent {
  return { ...descent, relics: descent.relics.filter((held) => held.id !== id) };
}

export function temperable({ relics }: Descent): HeldRelic[] {
  return relics.filter(({ isTempered }) => !isTempered);
}

export function temper(descent: Descent, id: string): Descent {
  const relics = descent.relics.map((held) =>
    held.id === id ? { ...held, isTempered: true } : held,
  );
  return { ...descent, relics };
}

export interface Link {
  readonly held: HeldRelic;
  /** `feeds`: the offered relic makes what the held one uses. `fedBy`: the other way round. */
  readonly way: 'feeds' | 'fedBy';
  readonly fuel: Fuel;
}

function fuelBetween(maker: Relic, user: Relic): Fuel | undefined {
  return maker.makes?.find((fuel) => user.uses?.includes(fuel));
}

/** How a relic would work with those that are held. */
export function linksOf(id: string, relics: readonly HeldRelic[]): Link[] {
  const relic = relicById(id);
  return relics.flatMap((held): Link[] => {
    const feeds = fuelBetween(relic, relicById(held.id));
    const fuel = feeds ?? fuelBetween(relicById(held.id), relic);
    return fuel && held.id !== id ? [{ held, way: feeds ? 'feeds' : 'fedBy', fuel }] : [];
  });
}

/** Different relics that are neither held nor locked, and that could act, with so many curses at most. */
export function drawRelics(descent: Descent, random: Random, count: number, curses: number) {
  const isOpen = ({ id }: Relic) => !holds(descent, id) && !descent.lockedRelics.includes(id);
  let pool = RELICS.filter(isOpen).flatMap(({ id, needsFeeding }) => {
    const links = linksOf(id, descent.relics);
    if (needsFeeding && !links.some(({ way }) => way === 'fedBy')) return [];
    return Array.from({ length: links.length > 0 ? KINSHIP_WEIGHT : 1 }, () => found(id));
  });
  const drawn: HeldRelic[] = [];
  while (drawn.length < count) {
    const allowsCurse = drawn.filter(isCurse).length < curses;
    pool = pool.filter((each) => each.id !== drawn.at(-1)?.id && (allowsCurse || !isCurse(each)));
    if (pool.length === 0) break;
    drawn.push(random.pick(pool));
  }
  return drawn;
}
