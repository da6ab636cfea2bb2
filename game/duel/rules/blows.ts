// What happens when a blow reaches its mark.

import type { Move } from '../../body/move';
import { retimed } from '../../body/variations';
import { clamp } from '../../core/maths';
import type { Hit } from '../events';
import { ARENA_METRES, type Fight, type Fighter } from '../fight';
import type { Blow, Force } from '../technique';
import { CHIP_SHARE, CRIT_BONUS, damageOf, type Strike } from './damage';
import {
  begin,
  guardOf,
  isAirborne,
  isCharged,
  isFlowing,
  isShrugging,
  modifier,
  styleOf,
  ticksLeft,
} from './fighter';
import type { Contact } from './hitboxes';
import { trigger } from './perks';
import { ENERGY_GAINS, gainEnergy } from './shadow';

/** Of a weapon's or a limb's head hits. */
export const SHOCK_CHANCE = 0.04;
const DROP_METRES = 1.9;
const HIT_STOP_TICKS: Record<Force, number> = { light: 5, heavy: 7, crushing: 9 };
const CRIT_STOP_TICKS = 12;
const BLOCK_STOP_TICKS = 4;
/** Fewer than any move takes to start. */
const MOST_BEHIND_TICKS = 7;
/** In metres a second. */
const SHOVES: Record<Force, number> = { light: 2.2, heavy: 3.2, crushing: 4 };

export interface Landing extends Strike, Contact {
  readonly blow: Blow;
  /** It ignores any guard. */
  readonly isUnblockable: boolean;
}

function wound({ attacker, victim }: Strike, damage: number): void {
  victim.hp = Math.max(0, victim.hp - damage);
  gainEnergy(victim, damage * ENERGY_GAINS.taken);
  gainEnergy(attacker, damage * ENERGY_GAINS.dealt);
}

/** Against a wall it is the attacker who gives ground. */
function shove({ attacker, victim, blow }: Landing): void {
  const way = victim.x < attacker.x ? -1 : 1;
  const isCornered = victim.x * way > ARENA_METRES - 0.4 && Math.abs(victim.x - attacker.x) < 2;
  if (isCornered) attacker.slide = -way * SHOVES[blow.force];
  else victim.slide = way * SHOVES[blow.force];
}

/** What gets through a guard never ends a round. */
function block(fight: Fight, landing: Landing): void {
  const { attacker, victim, at, technique, blow } = landing;
  const { moves } = styleOf(victim);
  const chip =
    damageOf(fight, { ...landing, isHead: false }, blow.damage) *
    (CHIP_SHARE + modifier(attacker, 'pierce'));
  wound(landing, Math.min(chip, Math.max(0, victim.hp - 1)));
  if (guardOf(victim) === 'ducking') begin(victim, 'duckBlock', moves.duckBlock);
  else begin(victim, 'block', moves.block);
  shove(landing);
  fight.hitStop = BLOCK_STOP_TICKS;
  fight.events.push({
    kind: 'blocked',
    attackerId: attacker.side,
    victimId: victim.side,
    at,
    source: technique.source,
  });
  trigger(fight, victim, 'guarded');
}

/** A victim reels for long enough that a blow which landed cannot be punished. */
function reel({ attacker, victim, technique: { source } }: Landing, move: Move): void {
  const isHandToHand = source === 'weapon' || source === 'body';
  const ticks = isHandToHand ? ticksLeft(attacker) - MOST_BEHIND_TICKS : 0;
  begin(victim, 'hurt', ticks > move.ticks ? retimed(move, ticks) : move);
}

function react(fight: Fight, landing: Landing, hit: Hit): void {
  const { attacker, victim } = landing;
  const { force, isCrit, isShock, breaksGuard } = hit;
  const falls = force === 'crushing' || isCrit || isAirborne(victim) || victim.hp === 0;
  if (victim.action.kind === 'thrown') return;
  victim.facing = attacker.x < victim.x ? -1 : 1;
  if (isShock)
    victim.droppedAt = clamp(victim.x - victim.facing * DROP_METRES, -ARENA_METRES, ARENA_METRES);
  const { moves } = styleOf(victim);
  if (breaksGuard && victim.hp > 0) begin(victim, 'hurt', moves.guardBroken);
  else if (falls) {
    begin(victim, 'down', moves.knockDown);
    trigger(fight, victim, 'floored');
  } else if (force === 'heavy' || isShock) reel(landing, moves.stagger);
  else {
    reel(landing, hit.at.y > 1.1 ? moves.flinchHigh : moves.flinchLow);
    shove(landing);
  }
}

function countRun(fight: Fight, attacker: Fighter, victim: Fighter): void {
  const wasFlowing = isFlowing(attacker);
  attacker.run++;
  victim.run = 0;
  if (!wasFlowing && isFlowing(attacker))
    fight.events.push({ kind: 'flowing', fighterId: attacker.side });
}

function strikeHome(fight: Fight, landing: Landing, isSure: boolean, breaksGuard: boolean): Hit {
  const {
    attacker,
    victim,
    at,
    isHead,
    blow,
    technique: { source },
  } = landing;
  const { random } = fight;
  const critChance = attacker.kit.weapon.critChance + modifier(attacker, 'critChance');
  const isCrit = !breaksGuard && source === 'weapon' && (isSure || random.chance(critChance));
  const canShock =
    isHead && (source === 'weapon' || source === 'body') && victim.droppedAt === null;
  const isShock = canShock && random.chance(SHOCK_CHANCE);
  const damage =
    damageOf(fight, landing, blow.damage) * (isCrit ? CRIT_BONUS : breaksGuard ? 0.5 : 1);
  wound(landing, damage);
  const isShrugged =
    isShrugging(victim) && !isCrit && !isShock && source !== 'shadow' && victim.hp > 0;
  const hit: Hit = {
    kind: 'hit',
    attackerId: attacker.side,
    victimId: victim.side,
    at,
    source,
    force: blow.force,
    damage,
    isHead,
    isCrit,
    isShock,
    isShrugged,
    breaksGuard,
  };
  fight.events.push(hit);
  fight.hitStop = Math.max(
    fight.hitStop,
    isCrit || isShock ? CRIT_STOP_TICKS : HIT_STOP_TICKS[blow.force],
  );
  if (!isShrugged) react(fight, landing, hit);
  countRun(fight, attacker, victim);
  trigger(fight, attacker, 'hit');
  if (isHead) trigger(fight, attacker, 'headHit');
  if (isCrit) trigger(fight, attacker, 'crit');
  trigger(fight, victim, 'struck');
  return hit;
}

/** Gives the damage that was done to an open target. */
export function land(fight: Fight, landing: Landing): number {
  const { attacker, victim, blow, technique, isUnblockable } = landing;
  const guard = guardOf(victim);
  const isGuarded = guard !== null && guard !== blow.beats && !isUnblockable;
  const isSure = technique.source === 'weapon' && isCharged(attacker);
  if (technique.source === 'weapon') attacker.patience = 0;
  if (!isGuarded || isSure) return strikeHome(fight, landing, isSure, isGuarded).damage;
  block(fight, landing);
  return 0;
}
