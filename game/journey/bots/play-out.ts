import type { Command, Fight, Fighter } from '../fight';
import { advance, awaited, command } from '../rules/turns';

export type Player = (fight: Fight, fighter: Fighter) => Command;

/** A fight that nobody can win is given up after this many of the hero's turns. */
const TURN_LIMIT = 80;

export function playOut(fight: Fight, player: Player): Fight {
  while (!fight.outcome && fight.fighters[0].turn <= TURN_LIMIT) {
    const fighter = awaited(fight);
    const answer = fighter ? command(fight, player(fight, fighter)) : { events: advance(fight) };
    if ('refusal' in answer) throw new Error(answer.refusal);
  }
  return fight;
}
