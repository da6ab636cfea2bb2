import { isCurse } from '../content/relics/catalogue';
import type { Descent, PlaceOf } from '../descent';
import { changeHp, drawRelics, gainRelics, healingOf, loseRelic, rollFor } from './inventory';

const WARE_COUNT = 3;
const RELIC_PRICES = [45, 50, 55, 60, 65];
const CURSE_PRICE = 30;
export const HEAL_PRICE = 25;
export const LIFT_PRICE = 30;
const HEAL_SHARE = 0.3;

export function stockShop(descent: Descent): PlaceOf<'shop'> {
  const random = rollFor(descent, 'shop');
  const wares = drawRelics(descent, random, WARE_COUNT, 1).map((relic) => ({
    relic,
    price: isCurse(relic) ? CURSE_PRICE : random.pick(RELIC_PRICES),
    isSold: false,
  }));
  return { kind: 'shop', wares, hasHealed: false };
}

export function shopHealing(descent: Descent): number {
  return healingOf(descent, HEAL_SHARE);
}

// Each of these gives the same run back if it refuses.

export function buyRelic(descent: Descent, id: string): Descent {
  const { place, sparks } = descent;
  if (place.kind !== 'shop') return descent;
  const ware = place.wares.find(({ relic }) => relic.id === id);
  if (!ware || ware.isSold || ware.price > sparks) return descent;
  const wares = place.wares.map((each) => (each === ware ? { ...each, isSold: true } : each));
  return gainRelics({ ...descent, sparks: sparks - ware.price, place: { ...place, wares } }, [
    ware.relic,
  ]);
}

export function buyHealing(descent: Descent): Descent {
  const { place, sparks } = descent;
  const hp = shopHealing(descent);
  if (place.kind !== 'shop' || place.hasHealed || sparks < HEAL_PRICE || hp === 0) return descent;
  const paid = { ...descent, sparks: sparks - HEAL_PRICE, place: { ...place, hasHealed: true } };
  return changeHp(paid, hp);
}

/** The curse goes, and its power with it. */
export function liftCurse(descent: Descent, id: string): Descent {
  const { place, sparks, relics } = descent;
  const isHeld = relics.some((held) => held.id === id && isCurse(held));
  if (place.kind !== 'shop' || sparks < LIFT_PRICE || !isHeld) return descent;
  return loseRelic({ ...descent, sparks: sparks - LIFT_PRICE }, id);
}
