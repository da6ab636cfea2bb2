// What is said of a fight, at its end and on leaving it.

import { MAPS } from '../../../../game/storm/content/maps';
import { type Fight, isTwoPlayers, type Team } from '../../../../game/storm/fight';
import { rivalOf } from '../../../../game/storm/rules/fighter';

/** After the castle is first won, by either team. Isamu only ever fights for blue. */
export const TURNING_POINT: Record<Team, string> = {
  blue: 'Gull Island is open, and Isamu will fight beside you there.',
  red: 'Gull Island is open, and Isamu has joined Blue.',
};

export function isWonByPerson({ setup, winner }: Fight): boolean {
  return winner === setup.team || isTwoPlayers(setup);
}

export function headline({ setup, winner, fighters }: Fight): string {
  const isWon = winner === setup.team;
  const boss = fighters.find(({ rank }) => rank === 'boss');
  if (isTwoPlayers(setup)) return `Player ${isWon ? 1 : 2} wins`;
  if (setup.mode === 'tutorial') return 'You are ready';
  if (!isWon) return 'Defeat';
  return boss ? `${boss.kit.name} falls` : 'Victory';
}

/** The rounds are counted from the side of whoever the headline speaks of. */
export function eyebrowOf({ setup, score, winner }: Fight): string {
  if (setup.mode === 'tutorial') return 'Tutorial';
  const team = isTwoPlayers(setup) && winner ? winner : setup.team;
  const rounds = setup.mode === 'duel' ? ` · Rounds ${score[team]}–${score[rivalOf(team)]}` : '';
  return MAPS[setup.map].name + rounds;
}

/** What leaving would cost. Null while nothing has been gained. */
export function stakesOf({ setup, round, score }: Fight): string | null {
  if (setup.mode === 'battle') return 'The battle will have to be fought from its start.';
  if (setup.mode === 'tutorial')
    return round > 0 ? 'The tutorial will begin again at its first lesson.' : null;
  return score.blue + score.red > 0 ? 'The rounds that have been won will not count.' : null;
}
