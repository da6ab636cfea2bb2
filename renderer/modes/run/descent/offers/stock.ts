import { isCurse, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { Descent, HeldRelic, PlaceOf } from '../../../../../game/run/descent/descent';
import { holds } from '../../../../../game/run/descent/progress/inventory';
import {
  buyHealing,
  buyRelic,
  HEAL_PRICE,
  LIFT_PRICE,
  liftCurse,
  shopHealing,
} from '../../../../../game/run/descent/progress/shop';

export type Availability = 'open' | 'dear' | 'needless' | 'sold';

/** Anything that stands on the counter. */
export type StockItem = {
  readonly key: string;
  readonly name: string;
  readonly price: number;
  readonly availability: Availability;
  buy(descent: Descent): Descent;
} & (
  | { readonly kind: 'relic' | 'lifting'; readonly relic: HeldRelic }
  | { readonly kind: 'healing' }
);

/** `curses` are all that have been held during this visit, so that a lifted one keeps its place. */
export function stockOf(
  descent: Descent,
  shop: PlaceOf<'shop'>,
  curses: readonly HeldRelic[],
): StockItem[] {
  const priced = (price: number, isSold: boolean, isNeeded = true) => {
    const forPurse = price > descent.sparks ? 'dear' : 'open';
    const unsold = isNeeded ? forPurse : 'needless';
    return { price, availability: isSold ? 'sold' : unsold } as const;
  };
  return [
    ...shop.wares.map(
      ({ relic, price, isSold }): StockItem => ({
        kind: 'relic',
        key: relic.id,
        name: relicById(relic.id).name,
        relic,
        ...priced(price, isSold),
        buy: (run) => buyRelic(run, relic.id),
      }),
    ),
    {
      kind: 'healing',
      key: 'healing',
      name: 'Marrow Tonic',
      ...priced(HEAL_PRICE, shop.hasHealed, shopHealing(descent) > 0),
      buy: buyHealing,
    },
    ...curses.map(
      (relic): StockItem => ({
        kind: 'lifting',
        key: `lift ${relic.id}`,
        name: `Lift ${relicById(relic.id).name}`,
        relic,
        ...priced(LIFT_PRICE, !holds(descent, relic.id)),
        buy: (run) => liftCurse(run, relic.id),
      }),
    ),
  ];
}

/** Below this share of health, the tonic comes before any relic. */
const WOUNDED_SHARE = 0.5;

/** What a player might buy without a look: never a curse, nor the lifting of one. */
export function suggestionFrom(stock: readonly StockItem[], { hp, maxHp }: Descent) {
  const open = stock.filter(({ availability }) => availability === 'open');
  const tonic =
    hp < maxHp * WOUNDED_SHARE ? open.find(({ kind }) => kind === 'healing') : undefined;
  return tonic ?? open.find((item) => item.kind === 'relic' && !isCurse(item.relic));
}
