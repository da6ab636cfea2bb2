import { toTicks } from '../../core/time';
import { type Fight, type Fighter, FULL } from '../fight';
import type { Slot } from '../item';
import type { Technique, Way } from '../technique';
import { begin, styleOf } from './fighter';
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

export function gainEnergy(fighter: Fighter, amount: number): void {
  if (fighter.shadowTicks === 0) fighter.energy = Math.min(FULL, fighter.energy + amount);
}

export function canTransform({ energy, shadowTicks }: Fighter): boolean {
  return energy >= FULL && shadowTicks === 0;
}

export function transform(fight: Fight, fighter: Fighter): void {
  fighter.shadowTicks = SHADOW_TICKS;
  begin(fighter, 'transform', styleOf(fighter).moves.transform);
  fight.events.push({ kind: 'shadowBegan', fighterId: fighter.side });
  trigger(fight, fighter, 'shadow');
}

/** In shadow form, the energy shows the time that is left. */
export function spendShadow(fight: Fight, fighter: Fighter): void {
  if (fighter.shadowTicks === 0) return;
  fighter.energy = (FULL * --fighter.shadowTicks) / SHADOW_TICKS;
  if (fighter.shadowTicks === 0)
    fight.events.push({ kind: 'shadowEnded', fighterId: fighter.side });
}

export function abilityFor(fighter: Fighter, way: Way): Technique | undefined {
  const slot = slotFor(way);
  const isReady = fighter.shadowTicks > 0 && fighter.abilityCooldowns[slot] <= 0;
  return isReady ? styleOf(fighter).abilities[slot] : undefined;
}
