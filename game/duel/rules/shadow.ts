import { toTicks } from '../../core/time';
import { type Duellist, type Fight, FULL } from '../fight';
import type { Slot } from '../item';
import type { Technique, Way } from '../technique';
import { begin, styleOf } from './duellist';
import { trigger } from './perks';

export const SHADOW_TICKS = toTicks(10);
/** For each point of damage. */
export const ENERGY_GAINS = { taken: 1.1, dealt: 0.6 };

export const ABILITY_WAYS = {
  weapon: 'forward',
  armour: 'down',
  helm: 'up',
  ranged: 'back',
} as const satisfies Record<Slot, Way>;

export function slotFor(way: Way): Slot {
  if (way.startsWith('up')) return 'helm';
  if (way.startsWith('down')) return 'armour';
  return way === 'back' ? 'ranged' : 'weapon';
}

export function gainEnergy(duellist: Duellist, amount: number): void {
  if (duellist.shadowTicks === 0) duellist.energy = Math.min(FULL, duellist.energy + amount);
}

export function canTransform({ energy, shadowTicks }: Duellist): boolean {
  return energy >= FULL && shadowTicks === 0;
}

export function transform(fight: Fight, duellist: Duellist): void {
  duellist.shadowTicks = SHADOW_TICKS;
  begin(duellist, 'transform', styleOf(duellist).moves.transform);
  fight.events.push({ kind: 'shadowBegan', duellist });
  trigger(fight, duellist, 'shadow');
}

/** In shadow form, the energy shows the time that is left. */
export function spendShadow(fight: Fight, duellist: Duellist): void {
  if (duellist.shadowTicks === 0) return;
  duellist.energy = (FULL * --duellist.shadowTicks) / SHADOW_TICKS;
  if (duellist.shadowTicks === 0) fight.events.push({ kind: 'shadowEnded', duellist });
}

export function abilityFor(duellist: Duellist, way: Way): Technique | undefined {
  const slot = slotFor(way);
  const isReady = duellist.shadowTicks > 0 && duellist.abilityCooldowns[slot] <= 0;
  return isReady ? styleOf(duellist).abilities[slot] : undefined;
}
