// A boss's phases. However hard it is struck, it plays each one's movements through.

import type { Battle } from '../battle';

function isPlayedThrough({ rotations, state }: Battle): boolean {
  return state.turn - state.phaseTurn >= rotations[state.bossPhase].length;
}

/** The health at which its phase ends. In its last, it clings to 1 until it has played that through. */
export function phaseFloor(battle: Battle): number {
  const { boss, enemy, state } = battle;
  if (!boss) return 0;
  const left = boss.phases.length - 1 - state.bossPhase;
  if (left > 0) return Math.round((enemy.stats.hp * left) / boss.phases.length);
  return Number(!isPlayedThrough(battle));
}

/** It has no more to lose in this phase, so the player has no turns until the phase is over. */
export function isPlayingOut({ state }: Battle): boolean {
  return state.enemyHpFloor > 0 && state.enemyHp === state.enemyHpFloor;
}

export function isPhaseOver(battle: Battle): boolean {
  return isPlayingOut(battle) && isPlayedThrough(battle);
}
