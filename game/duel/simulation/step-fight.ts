import type { InputFrame } from '../../core/input-frame';
import { think } from '../bots/bot';
import type { FightEvent } from '../events';
import type { Fight } from '../fight';
import { act, listen } from '../rules/control';
import { moveFighters } from '../rules/motion';
import { moveProjectiles, releaseMissiles } from '../rules/projectiles';
import { resolveStrikes } from '../rules/strikes';
import { upkeep } from '../rules/upkeep';
import { keepRounds } from './rounds';

/** One tick, without the rounds and their clock. Says whether anything moved, as in hit-stop it does not. */
export function stepFighters(fight: Fight, input: InputFrame, foeInput?: InputFrame): boolean {
  const { fighters } = fight;
  const isLive = fight.phase === 'fight';
  fight.events = [];
  fight.tick++;
  fight.slowMotionTicks = Math.max(0, fight.slowMotionTicks - 1);
  if (isLive) {
    const frames = [input, foeInput ?? think(fight.bot, fight, fighters[1])];
    for (const fighter of fighters) listen(fight, fighter, frames[fighter.side]);
  }
  if (fight.hitStop > 0) {
    fight.hitStop--;
    return false;
  }
  if (isLive) for (const fighter of fighters) act(fight, fighter);
  moveFighters(fight);
  if (isLive) {
    for (const fighter of fighters) {
      upkeep(fight, fighter);
      releaseMissiles(fight, fighter);
    }
    resolveStrikes(fight);
  }
  moveProjectiles(fight);
  return true;
}

/** One tick. The foe is its bot's to play, unless the dojo or a test gives it an input. */
export function stepFight(fight: Fight, input: InputFrame, foeInput?: InputFrame): FightEvent[] {
  if (stepFighters(fight, input, foeInput)) keepRounds(fight);
  return fight.events;
}
