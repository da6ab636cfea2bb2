import { NO_ASSISTS } from '../../game/core/assists';
import { FULL_TILT, NO_INPUT } from '../../game/core/input-frame';
import { framesOf, type InputRun, logInput } from '../../game/core/input-log';
import { TICKS_PER_SECOND } from '../../game/core/time';
import { freshSave } from '../../game/profile/save';
import { HEROES } from '../../game/storm/content/roster';
import { DIFFICULTIES } from '../../game/storm/difficulty';
import { gap } from '../../game/storm/ground';
import { type MapId, type Match, type MatchSetup, TEAMS } from '../../game/storm/match';
import { firstFoes, rosterOf, TEAM_SIZE, TUTORIAL_SETUP } from '../../game/storm/progress/progress';
import { STORM_SECTION } from '../../game/storm/progress/storm-section';
import { nearestFoe } from '../../game/storm/rules/fighter';
import { createMatch } from '../../game/storm/simulation/create-match';
import { stepMatch } from '../../game/storm/simulation/step-match';
import { type Player, pupil, veteran } from '../drive/storm/players';
import { thousandths } from './golden';

const MAPS: readonly MapId[] = ['castle', 'island'];

/** Aims by hand, at the nearest foe and a little wide by turns. */
function aiming(player: Player): Player {
  return (match, fighter) => {
    const foe = nearestFoe(match, fighter) ?? fighter;
    const wide = Math.floor(match.tick / 200) % 2 ? 40 : 0;
    const tilt = (metres: number) =>
      Math.round((metres / (gap(fighter, foe) || 1)) * (FULL_TILT - wide)) + 0;
    const aim = { x: tilt(foe.x - fighter.x) + wide, y: tilt(fighter.z - foe.z) };
    return { ...player(match, fighter), aim };
  };
}

function observe({ fighters }: Match): number[][] {
  return fighters.map(({ id, x, z, hp }) => [id, thousandths(x), thousandths(z), hp]);
}

export function traceStorm({ setup, inputs }: { setup: MatchSetup; inputs: InputRun[][] }) {
  const match = createMatch(setup);
  const seats = inputs.map((log) => [...framesOf(log)]);
  const seconds = [];
  for (const tick of seats[0].keys()) {
    stepMatch(
      match,
      seats.map((frames) => frames[tick]),
    );
    if (match.tick % TICKS_PER_SECOND === 0) seconds.push(observe(match));
  }
  const { tick, winner, round, score } = match;
  return { seconds, outcome: { tick, winner, round, score, fighters: observe(match) } };
}

function record(setup: MatchSetup, players: readonly Player[]) {
  const match = createMatch(setup);
  const inputs = players.map((): InputRun[] => []);
  while (match.phase !== 'over') {
    const frames = players.map((player, seat) => {
      const fighter = match.fighters.find((each) => each.seat === seat && each.hp > 0);
      return fighter && match.phase === 'fight' ? player(match, fighter) : NO_INPUT;
    });
    for (const [seat, frame] of frames.entries()) logInput(inputs[seat], frame);
    stepMatch(match, frames);
  }
  return { setup, inputs };
}

function duel(seed: number, ownId: string, foeId: string, foeSeat: number | null): MatchSetup {
  return {
    seed,
    mode: 'duel',
    map: MAPS[seed % MAPS.length],
    difficulty: DIFFICULTIES[seed % DIFFICULTIES.length],
    assists: NO_ASSISTS,
    team: 'blue',
    own: [{ kitId: ownId, seat: 0 }],
    foes: [{ kitId: foeId, seat: foeSeat }],
  };
}

/** The assists take the bot as far as the boss. */
function battle(seed: number, map: MapId, team: MatchSetup['team']): MatchSetup {
  const storm = { ...STORM_SECTION.fresh(), battlesWon: { castle: MAPS.indexOf(map) } };
  const save = { ...freshSave([]), storm };
  return {
    seed,
    map,
    team,
    mode: 'battle',
    difficulty: 'medium',
    assists: { damageTaken: 0.25, wideTiming: true },
    own: rosterOf(save, 'battle', map, team)
      .slice(0, TEAM_SIZE)
      .map(({ id }, index) => ({ kitId: id, seat: index === 0 ? 0 : null })),
    foes: firstFoes(save, map, team, seed),
  };
}

/** The tutorial, each hero in a duel, two players, and the battle against each boss. */
export function recordStorm() {
  return Object.fromEntries([
    ['tutorial', record(TUTORIAL_SETUP, [pupil])],
    ['two-players', record(duel(1, 'genzo', 'ren', 1), [aiming(veteran(1)), veteran(2)])],
    ...HEROES.map(({ id }, index) => {
      const setup = duel(index, id, HEROES[(index + 1) % HEROES.length].id, null);
      return [`duel-${id}`, record(setup, [veteran(index)])];
    }),
    ...MAPS.flatMap((map, seed) =>
      TEAMS.map((team) => [`${map}-${team}`, record(battle(seed, map, team), [veteran(seed)])]),
    ),
  ]);
}
