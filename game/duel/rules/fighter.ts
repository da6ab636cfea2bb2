// Making a fighter, and asking about one.

import type { Move } from '../../body/move';
import { toTicks } from '../../core/time';
import type { Action } from '../fight';
import { type Attack, type Fight, type Fighter, FULL, type Manoeuvre } from '../fight';
import type { School } from '../item';
import type { Kit } from '../kit';
import type { Modifiers } from '../modifiers';
import type { Style } from '../style';

const START_METRES = 1.9;
export const CHARGE_TICKS = toTicks(3);
const FLOW_HITS = 3;
/** A heavy swing is not yet under way for this long. */
const SHRUG_FROM_TICK = 4;
const AIRBORNE_TICKS = { from: 7, to: 35 };

export function createFighter(side: 0 | 1, kit: Kit): Fighter {
  const facing = side === 0 ? 1 : -1;
  return {
    side,
    kit,
    facing,
    x: -facing * START_METRES,
    walk: 0,
    slide: 0,
    hp: FULL,
    energy: FULL / 2,
    action: { kind: 'free', move: null, tick: 0 },
    actionCount: 0,
    press: null,
    way: 'neutral',
    tap: { way: 'neutral', tick: 0 },
    shadowTicks: 0,
    rangedCooldown: 0,
    abilityCooldowns: { weapon: 0, armour: 0, helm: 0, ranged: 0 },
    run: 0,
    patience: 0,
    droppedAt: null,
    keepsGuard: true,
    effects: [],
  };
}

export function setAction(fighter: Fighter, action: Action): void {
  fighter.action = action;
  fighter.actionCount++;
}

export function begin(fighter: Fighter, kind: Manoeuvre, move: Move): void {
  setAction(fighter, { kind, move, tick: 0 });
}

export function release(fighter: Fighter): void {
  setAction(fighter, { kind: 'free', move: null, tick: 0 });
}

export function foeOf({ fighters }: Fight, { side }: Fighter): Fighter {
  return fighters[1 - side];
}

export function styleOf({ kit, droppedAt }: Fighter): Style {
  return droppedAt === null ? kit.armed : kit.bare;
}

export function modifier({ kit, effects }: Fighter, name: keyof Modifiers): number {
  return effects.reduce((sum, { perk }) => sum + (perk.effect[name] ?? 0), kit.setBonus[name] ?? 0);
}

/** A school is the weapon's, and is dropped with it. */
function schoolOf({ kit, droppedAt }: Fighter): School | null {
  return droppedAt === null ? kit.weapon.class.school : null;
}

export function isCharged(fighter: Fighter): boolean {
  return schoolOf(fighter) === 'glass' && fighter.patience >= CHARGE_TICKS;
}

export function isFlowing(fighter: Fighter): boolean {
  return schoolOf(fighter) === 'reed' && fighter.run >= FLOW_HITS;
}

export function isShrugging(fighter: Fighter): boolean {
  const { action } = fighter;
  if (action.kind !== 'attack' || schoolOf(fighter) !== 'bastion') return false;
  const { source, blow } = action.technique;
  return (
    source === 'weapon' &&
    blow?.force !== 'light' &&
    action.tick >= SHRUG_FROM_TICK &&
    !isRecovering(action)
  );
}

/** Until its present action ends. */
export function ticksLeft({ action: { move, tick } }: Fighter): number {
  return move ? move.ticks - tick : 0;
}

export function isRecovering({ move, tick }: Attack): boolean {
  return tick > move.startUp + move.active;
}

/** Only a fighter who is neither attacking, tumbling nor reeling has one. */
export function guardOf({ action: { kind }, keepsGuard }: Fighter): 'standing' | 'ducking' | null {
  if (!keepsGuard) return null;
  if (kind === 'duck' || kind === 'duckBlock') return 'ducking';
  return kind === 'free' || kind === 'block' || kind === 'dash' ? 'standing' : null;
}

export function isAirborne({ action }: Fighter): boolean {
  const { tick } = action;
  if (action.kind === 'jump') return tick >= AIRBORNE_TICKS.from && tick <= AIRBORNE_TICKS.to;
  return (
    action.kind === 'attack' &&
    action.technique.isAirborne === true &&
    tick > action.move.startUp / 2 &&
    !isRecovering(action)
  );
}

export function isUntouchable({ action: { kind } }: Fighter): boolean {
  return ['down', 'rise', 'throwing', 'thrown', 'transform', 'pose'].includes(kind);
}
