import { healingBase } from '../act';
import type { Battle, Choice } from '../battle';
import { GRAZES_PER_PIP, pipsOf } from './resolve';

const PIP_COSTS: Record<Choice, number> = { strike: 0, art: 2, mend: 3, talk: 0 };
const MEND_SHARE = 0.25;

export function pipCostOf({ tuning }: Battle, choice: Choice): number {
  return PIP_COSTS[choice] * (choice === 'art' ? tuning.artCostScale : 1);
}

export function mendAmount({ player, state, setup }: Battle): number {
  const full = Math.round(healingBase(player.stats.hp, setup.act) * MEND_SHARE);
  return Math.min(full, player.stats.hp - state.playerHp);
}

/** Whether it is weak enough to listen: under half its health or, for a boss, in its last phase. */
export function isFaltering({ boss, enemy, state }: Battle): boolean {
  return boss ? state.bossPhase === boss.phases.length - 1 : state.enemyHp * 2 < enemy.stats.hp;
}

/** Talk then spares it. */
export function canSpare(battle: Battle): boolean {
  return battle.state.hasPassedDare && isFaltering(battle);
}

/** `unmoved`: its dare has been passed, but it is still too strong to yield. */
export type Obstacle = 'resolve' | 'mended' | 'unhurt' | 'unmoved';

export function obstacleTo(battle: Battle, choice: Choice): Obstacle | null {
  const { state } = battle;
  if (choice === 'mend' && state.hasMended) return 'mended';
  if (choice === 'talk' && state.hasPassedDare && !canSpare(battle)) return 'unmoved';
  if (pipsOf(state.resolve) < pipCostOf(battle, choice)) return 'resolve';
  return choice === 'mend' && mendAmount(battle) === 0 ? 'unhurt' : null;
}

export function payFor(battle: Battle, choice: Choice): void {
  battle.state.resolve -= pipCostOf(battle, choice) * GRAZES_PER_PIP;
}
