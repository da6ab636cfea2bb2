import { NO_ASSISTS } from '../../game/core/assists';
import { Random } from '../../game/core/random';
import { toSeconds, toTicks } from '../../game/core/time';
import { freshSave } from '../../game/profile/save';
import { HEROES } from '../../game/storm/content/roster';
import { DIFFICULTIES, type Difficulty } from '../../game/storm/difficulty';
import { type Fight, type FightSetup, TEAMS } from '../../game/storm/fight';
import { gap } from '../../game/storm/ground';
import { BUTTON } from '../../game/storm/input';
import { firstFoes, rosterOf, TEAM_SIZE } from '../../game/storm/progress/progress';
import { STORM_SECTION } from '../../game/storm/progress/storm-section';
import { isFighting } from '../../game/storm/rules/fighter';
import { createFight } from '../../game/storm/simulation/create-fight';
import { stepFight } from '../../game/storm/simulation/step-fight';
import { masher, type Player } from '../drive/storm/players';
import { type Measurement, median } from '../support/report';
import { mean, upTo } from './patterns';

const BATTLES = 200;
const DUELS_PER_PAIR = 20;
const TICK_LIMIT = toTicks(10 * 60);
/** A fighter that neither acts nor gets a metre from where it was for this long is stuck. */
const STUCK_TICKS = toTicks(15);

function playOut(
  setup: FightSetup,
  onTick: (fight: Fight) => void = () => {},
  player?: Player,
): Fight {
  const fight = createFight(setup);
  while (fight.phase !== 'over' && fight.tick < TICK_LIMIT) {
    stepFight(fight, player ? [player(fight, fight.fighters[0])] : []);
    onTick(fight);
  }
  return fight;
}

function duel(
  first: string,
  second: string,
  seed: number,
  difficulty: Difficulty,
  seat: number | null = null,
): FightSetup {
  return {
    seed,
    difficulty,
    mode: 'duel',
    map: seed % 2 ? 'castle' : 'island',
    assists: NO_ASSISTS,
    team: 'blue',
    own: [{ kitId: first, seat }],
    foes: [{ kitId: second, seat: null }],
  };
}

function battle(seed: number): FightSetup {
  const random = new Random(seed);
  const [map, team] = [random.pick(['castle', 'island'] as const), random.pick(TEAMS)];
  const battlesWon = { castle: map === 'island' ? 1 : random.index(2) };
  const save = { ...freshSave([]), storm: { ...STORM_SECTION.fresh(), battlesWon } };
  const own = random
    .sample(rosterOf(save, 'battle', map, team), TEAM_SIZE)
    .map(({ id }) => ({ kitId: id, seat: null }));
  return {
    seed,
    map,
    team,
    own,
    mode: 'battle',
    difficulty: random.pick(DIFFICULTIES),
    assists: NO_ASSISTS,
    foes: firstFoes(save, map, team, seed),
  };
}

function faultsOf(setup: FightSetup): { fight: Fight; faults: Set<string> } {
  const faults = new Set<string>();
  const lastBusy = new Map<number, { x: number; z: number; tick: number }>();
  const fight = playOut(setup, ({ fighters, arena, tick, phase }) => {
    for (const fighter of fighters) {
      const { id, x, z, kit, action } = fighter;
      const isInside = Math.abs(x) <= arena.halfWidth && Math.abs(z) <= arena.halfDepth;
      if (!isInside || arena.obstacles.some((each) => gap(each, fighter) < each.radius))
        faults.add(`${kit.id} out of bounds`);
      const last = lastBusy.get(id);
      const isBusy =
        !last ||
        phase !== 'fight' ||
        !isFighting(fighter) ||
        action.kind === 'attack' ||
        gap(last, fighter) > 1;
      if (isBusy) lastBusy.set(id, { x, z, tick });
      else if (tick - last.tick > STUCK_TICKS) faults.add(`${kit.id} stuck`);
    }
  });
  if (fight.phase !== 'over') faults.add('unfinished');
  return { fight, faults };
}

export function measureStormBattles(): Measurement[] {
  const played = upTo(BATTLES).map((seed) => faultsOf(battle(seed)));
  const faulty = played.filter(({ faults }) => faults.size > 0);
  const wins = TEAMS.flatMap((team) =>
    ['castle', 'island'].map((map) => {
      const those = played.filter(
        ({ fight: { setup } }) => setup.team === team && setup.map === map,
      );
      return `${team} ${map} ${mean(those.map(({ fight }) => (fight.winner === team ? 100 : 0))).toFixed(0)}%`;
    }),
  );
  return [
    {
      name: 'Storm battles unfinished, stuck or out of bounds',
      value: faulty.length,
      atMost: 0,
      detail: [
        `of ${BATTLES}`,
        ...faulty.slice(0, 8).map(({ fight, faults }) => `#${fight.setup.seed} ${[...faults]}`),
      ].join('; '),
    },
    {
      name: 'Median Storm battle, seconds',
      value: median(played.map(({ fight }) => toSeconds(fight.tick))),
      detail: `won: ${wins.join(', ')}`,
    },
  ];
}

function measureMashing(button: 'light' | 'heavy'): Measurement {
  const mashed = HEROES.flatMap((own) =>
    HEROES.flatMap((foe) =>
      upTo(3).map((seed) =>
        playOut(duel(own.id, foe.id, seed, 'hard', 0), undefined, masher(BUTTON[button])),
      ),
    ),
  );
  const won = mashed
    .filter(({ winner }) => winner === 'blue')
    .map(({ setup }) => `${setup.own[0].kitId} v ${setup.foes[0].kitId}`);
  return {
    name: `Mashing ${button} loses on hard, %`,
    value: 100 - (won.length * 100) / mashed.length,
    atLeast: 90,
    detail: [`of ${mashed.length}`, ...new Set(won)].join('; '),
  };
}

export function measureStormDuels(): Measurement[] {
  const tallies = new Map(
    HEROES.map(({ id }) => [id, { wins: [] as number[], gaps: [] as number[] }]),
  );
  const unfinished: string[] = [];
  const pairs = HEROES.flatMap((first) =>
    HEROES.filter((second) => second !== first).map((second) => [first.id, second.id]),
  );
  for (const [index, [first, second]] of pairs.entries()) {
    for (const seed of upTo(DUELS_PER_PAIR)) {
      const gaps: number[] = [];
      const { winner, phase } = playOut(
        duel(first, second, index * 100 + seed, DIFFICULTIES[seed % 3]),
        ({ fighters, phase }) => {
          if (phase === 'fight') gaps.push(gap(fighters[0], fighters[1]));
        },
      );
      if (phase !== 'over') unfinished.push(`${first} v ${second}`);
      for (const [id, team] of [
        [first, 'blue'],
        [second, 'red'],
      ]) {
        tallies.get(id)?.wins.push(winner === team ? 100 : 0);
        tallies.get(id)?.gaps.push(mean(gaps));
      }
    }
  }
  const gapOf = (id: string) => mean(tallies.get(id)?.gaps ?? []);

  return [
    {
      name: 'Storm duels unfinished',
      value: unfinished.length,
      atMost: 0,
      detail: [...new Set(unfinished)].join(', '),
    },
    ...HEROES.map(({ id, name }) => ({
      name: `${name} wins one on one, %`,
      value: mean(tallies.get(id)?.wins ?? []),
      atLeast: 35,
      atMost: 65,
      detail: `of ${tallies.get(id)?.wins.length}`,
    })),
    {
      name: 'Genzo’s distance to his foe over Suzu’s',
      value: gapOf('genzo') / gapOf('suzu'),
      atLeast: 2,
      detail: `${gapOf('genzo').toFixed(1)} m and ${gapOf('suzu').toFixed(1)} m`,
    },
    measureMashing('light'),
    measureMashing('heavy'),
  ];
}
