import { NO_ASSISTS } from '../../game/core/assists';
import { FULL_TILT, NO_INPUT } from '../../game/core/input-frame';
import type { Recording } from '../../game/core/recorder';
import { freshSave } from '../../game/profile/save';
import { HEROES } from '../../game/storm/content/roster';
import { DIFFICULTIES } from '../../game/storm/difficulty';
import { type Fight, type FightSetup, type MapId, TEAMS } from '../../game/storm/fight';
import { gap } from '../../game/storm/ground';
import { firstFoes, rosterOf, TEAM_SIZE, TUTORIAL_SETUP } from '../../game/storm/progress/progress';
import { STORM_SECTION } from '../../game/storm/progress/storm-section';
import { nearestFoe } from '../../game/storm/rules/fighter';
import { STORM_SIMULATION } from '../../game/storm/simulation/simulation';
import { type Player, pupil, veteran } from '../drive/storm/players';
import { type Observer, record, thousandths, traceOf } from './golden';

const MAPS: readonly MapId[] = ['castle', 'island'];

/** Aims by hand, at the nearest foe and a little wide by turns. */
function aiming(player: Player): Player {
  return (fight, fighter) => {
    const foe = nearestFoe(fight, fighter) ?? fighter;
    const wide = Math.floor(fight.tick / 200) % 2 ? 40 : 0;
    const tilt = (metres: number) =>
      Math.round((metres / (gap(fighter, foe) || 1)) * (FULL_TILT - wide)) + 0;
    const aim = { x: tilt(foe.x - fighter.x) + wide, y: tilt(fighter.z - foe.z) };
    return { ...player(fight, fighter), aim };
  };
}

const OBSERVER: Observer<Fight> = {
  fighters: ({ fighters }) =>
    fighters.map(({ id, x, z, hp }) => [id, thousandths(x), thousandths(z), hp]),
  outcome: ({ winner, round, score }) => ({ winner, round, score }),
};

export function traceStorm(recording: Recording<FightSetup>) {
  return traceOf(STORM_SIMULATION, OBSERVER, recording);
}

function play(setup: FightSetup, players: readonly Player[]) {
  return record(STORM_SIMULATION, setup, (fight) => {
    if (fight.phase === 'over') return null;
    return players.map((player, seat) => {
      const fighter = fight.fighters.find((each) => each.seat === seat && each.hp > 0);
      return fighter && fight.phase === 'fight' ? player(fight, fighter) : NO_INPUT;
    });
  });
}

function duel(seed: number, ownId: string, foeId: string, foeSeat: number | null): FightSetup {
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
function battle(seed: number, map: MapId, team: FightSetup['team']): FightSetup {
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
    ['tutorial', play(TUTORIAL_SETUP, [pupil])],
    ['two-players', play(duel(1, 'genzo', 'ren', 1), [aiming(veteran(1)), veteran(2)])],
    ...HEROES.map(({ id }, index) => {
      const setup = duel(index, id, HEROES[(index + 1) % HEROES.length].id, null);
      return [`duel-${id}`, play(setup, [veteran(index)])];
    }),
    ...MAPS.flatMap((map, seed) =>
      TEAMS.map((team) => [`${map}-${team}`, play(battle(seed, map, team), [veteran(seed)])]),
    ),
  ]);
}
