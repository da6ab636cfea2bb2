import type { Battle, Command, Unit } from '../battle';
import { advance, awaited, command } from '../rules/turns';

export type Player = (battle: Battle, unit: Unit) => Command;

/** A battle that nobody can win is given up after this many of the hero's turns. */
const TURN_LIMIT = 80;

export function playOut(battle: Battle, player: Player): Battle {
  while (!battle.outcome && battle.units[0].turn <= TURN_LIMIT) {
    const unit = awaited(battle);
    const answer = unit ? command(battle, player(battle, unit)) : { events: advance(battle) };
    if ('refusal' in answer) throw new Error(answer.refusal);
  }
  return battle;
}
