import type { InputFrame } from '../../core/input-frame';
import type { Fight, FightEvent } from '../fight';
import { act, listen } from '../rules/control';
import { moveFlights, releaseMissiles } from '../rules/flights';
import { moveFighters } from '../rules/motion';
import { resolveStrikes } from '../rules/strikes';
import { upkeep } from '../rules/upkeep';
import { keepRounds } from './rounds';

/** One tick, without the rounds and their clock. Says whether anything moved, as in hit-stop it does not. */
export function stepFighters(fight: Fight, input: InputFrame, foeInput?: InputFrame): boolean {
  const { duellists } = fight;
  const isLive = fight.phase === 'fight';
  fight.events = [];
  fight.tick++;
  if (isLive) {
    const frames = [input, foeInput ?? fight.opponent.think(fight, duellists[1])];
    for (const duellist of duellists) listen(fight, duellist, frames[duellist.side]);
  }
  if (fight.hitStop > 0) {
    fight.hitStop--;
    return false;
  }
  if (isLive) for (const duellist of duellists) act(fight, duellist);
  moveFighters(fight);
  if (isLive) {
    for (const duellist of duellists) {
      upkeep(fight, duellist);
      releaseMissiles(fight, duellist);
    }
    resolveStrikes(fight);
  }
  moveFlights(fight);
  return true;
}

/** One tick. The foe is its opponent's to play, unless it is given an input. */
export function stepFight(fight: Fight, input: InputFrame, foeInput?: InputFrame): FightEvent[] {
  if (stepFighters(fight, input, foeInput)) keepRounds(fight);
  return fight.events;
}
