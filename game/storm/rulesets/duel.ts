import { toTicks } from '../../core/time';
import { type Director, type Match, TEAMS } from '../match';
import { rivalOf } from '../rules/fighter';
import { celebrate, decide, enterPhase, INTRO_TICKS, LULL_TICKS, lineUp, stands } from './staging';

export const ROUNDS_TO_WIN = 2;
/** A round does not open with Ghost Mode. */
const GHOST_WAIT_TICKS = toTicks(12);

function beginRound(match: Match): void {
  const { own, foes, team } = match.setup;
  match.fighters = [];
  lineUp(match, own, team, 2.6);
  lineUp(match, foes, rivalOf(team), 2.6);
  for (const fighter of match.fighters) fighter.ghostCooldown = GHOST_WAIT_TICKS;
}

/** One on one, until someone has won two rounds. */
export const DUEL: Director = {
  begin: beginRound,
  review(match) {
    const { phase, phaseTick, score } = match;
    if (phase === 'intro' && phaseTick >= INTRO_TICKS) enterPhase(match, 'fight');
    if (phase === 'lull' || phase === 'over') celebrate(match);
    if (phase === 'lull' && phaseTick >= LULL_TICKS) {
      match.round++;
      beginRound(match);
      enterPhase(match, 'intro');
    }
    const loser = phase === 'fight' && TEAMS.find((team) => !stands(match, team));
    if (!loser) return;
    const winner = rivalOf(loser);
    decide(match, winner, ++score[winner] === ROUNDS_TO_WIN ? 'over' : 'lull');
  },
};
