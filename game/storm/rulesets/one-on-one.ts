import { toTicks } from '../../core/time';
import { type Fight, type Ruleset, TEAMS } from '../fight';
import { rivalOf } from '../rules/fighter';
import { celebrate, decide, enterPhase, INTRO_TICKS, LULL_TICKS, lineUp, stands } from './staging';

export const ROUNDS_TO_WIN = 2;
/** A round does not open with Ghost Mode. */
const GHOST_WAIT_TICKS = toTicks(12);

function beginRound(fight: Fight): void {
  const { own, foes, team } = fight.setup;
  fight.fighters = [];
  lineUp(fight, own, team, 2.6);
  lineUp(fight, foes, rivalOf(team), 2.6);
  for (const fighter of fight.fighters) fighter.ghostCooldown = GHOST_WAIT_TICKS;
}

/** One on one, until someone has won two rounds. */
export const ONE_ON_ONE: Ruleset = {
  roamsInLull: false,
  sparesPlayer: false,
  hasOutrightKills: false,
  begin: beginRound,
  review(fight) {
    const { phase, phaseTick, score } = fight;
    if (phase === 'intro' && phaseTick >= INTRO_TICKS) enterPhase(fight, 'fight');
    if (phase === 'lull' || phase === 'over') celebrate(fight);
    if (phase === 'lull' && phaseTick >= LULL_TICKS) {
      fight.round++;
      beginRound(fight);
      enterPhase(fight, 'intro');
    }
    const loser = phase === 'fight' && TEAMS.find((team) => !stands(fight, team));
    if (!loser) return;
    const winner = rivalOf(loser);
    decide(fight, winner, ++score[winner] === ROUNDS_TO_WIN ? 'over' : 'lull');
  },
};
