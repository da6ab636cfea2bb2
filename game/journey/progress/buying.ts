import { MASTERS } from '../content/masters';
import { dabble } from '../content/shop';
import { STAGES } from '../content/story/sagas';
import type { Boons, Ware } from '../ware';
import { type Change, clearedCount } from './campaign';
import type { Progress } from './journey-section';

export const WARES: readonly Ware[] = [...MASTERS, dabble].flatMap(({ wares }) => wares);

const AT_LIMIT: Record<Ware['kind'], string> = {
  lesson: 'Already learnt',
  drill: 'Nothing more to learn',
  item: 'The bag holds no more',
  upgrade: 'Fully upgraded',
};

export function countOf({ owned }: Progress, { id, limit }: Ware): number {
  return Math.min(limit, owned[id] ?? 0);
}

export function priceOf(progress: Progress, ware: Ware): number {
  return ware.boons ? ware.price * (countOf(progress, ware) + 1) : ware.price;
}

export function isOnSale(progress: Progress, { opensAfter }: Pick<Ware, 'opensAfter'>): boolean {
  return clearedCount(progress) >= opensAfter;
}

export function buy(progress: Progress, ware: Ware): Change {
  const { coin, owned } = progress;
  const [count, price] = [countOf(progress, ware), priceOf(progress, ware)];
  if (!isOnSale(progress, ware)) return { refusal: `After ${STAGES[ware.opensAfter - 1].name}` };
  if (count === ware.limit) return { refusal: AT_LIMIT[ware.kind] };
  if (price > coin) return { refusal: `Needs ${price - coin} more Coin` };
  return {
    progress: { ...progress, coin: coin - price, owned: { ...owned, [ware.id]: count + 1 } },
  };
}

/** All that drills and upgrades add to one figure. */
export function boonOf(progress: Progress, name: keyof Boons): number {
  return WARES.reduce((sum, ware) => sum + (ware.boons?.[name] ?? 0) * countOf(progress, ware), 0);
}
