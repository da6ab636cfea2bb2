import { describe, expect, it } from 'vitest';
import { hashData } from '../../../game/core/hash';
import { NO_INPUT } from '../../../game/core/input-frame';
import { confirmRoute, solve } from '../../../game/run/bots/solver';
import { COLUMNS } from '../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../game/run/bullet-shapes';
import { unbroken } from '../../../game/run/content/fighters/final-boss';
import { ENEMIES, PATTERNS, patternById, ROSTER } from '../../../game/run/content/fighters/roster';
import { beam, CENTRE, spaced } from '../../../game/run/content/pattern-kit';
import { patternsOf } from '../../../game/run/fighter';
import { SOUL_SHIFTS } from '../../../game/run/pattern';
import { drillSetup, PLAIN_ENTRANT } from '../../../game/run/progress/training';
import { pairable } from '../../../game/run/rules/wave-plan';
import { copyState } from '../../../game/run/simulation/clone';
import { CONTENT } from '../../../game/run/simulation/create-fight';
import { RUN_SIMULATION } from '../../../game/run/simulation/simulation';
import {
  addBullet,
  aiming,
  finishWave,
  inDrill,
  inWave,
  kindsOf,
  nextWave,
  RIGHT,
  run,
  runQuietly,
  seeds,
  strikeFor,
} from '../../support/run';

const idsOf = ({ state, repertoire }) => state.wave.patterns.map((index) => repertoire[index].id);

function wavesOf(options, count) {
  const fight = inWave({ ranks: { atk: -50 }, ...options });
  return seeds(count).map(() => {
    while (fight.state.step.kind !== 'dodge') run(fight, 1);
    const ids = idsOf(fight).join('+');
    nextWave(fight);
    return ids;
  });
}

describe('the content', () => {
  it('gives each enemy two patterns of its own, and a two-phase one three: 37 or more', () => {
    for (const fighter of ROSTER)
      expect(patternsOf(fighter)).toHaveLength(fighter.asEnemy.secondPhase ? 3 : 2);
    expect(ROSTER.flatMap(patternsOf).length).toBeGreaterThanOrEqual(37);
    for (const field of ['id', 'name'])
      expect(new Set(PATTERNS.map((pattern) => pattern[field])).size).toBe(PATTERNS.length);
  });

  it('gives each enemy four lines of its own, and each fighter a pattern for a champion', () => {
    expect(new Set(ENEMIES.flatMap(({ asEnemy }) => Object.values(asEnemy.lines))).size).toBe(
      ENEMIES.length * 4,
    );
    for (const fighter of ROSTER) expect(pairable(fighter).length).toBeGreaterThan(0);
  });
});

describe.each(PATTERNS)('$name', (pattern) => {
  const drill = (difficulty) => inDrill(pattern.id, { difficulty, immortal: true });

  it('can be dodged', () => {
    expect(solve(drillSetup(PLAIN_ENTRANT, [pattern], 1, 1))).not.toBeNull();
  });

  it.each([4, 13])('finds a soul that stands still at difficulty %i', (difficulty) => {
    const isHit = (seed) =>
      kindsOf(run(inDrill(pattern.id, { difficulty, seed, immortal: true }), 380)).includes('hit');
    expect(seeds(4).some(isHit)).toBe(true);
  });

  it('is scaled by the difficulty', () => {
    const [easy, hard] = [1, 13].map((difficulty) => {
      const fight = drill(difficulty);
      run(fight, 320);
      return hashData(COLUMNS.map((name) => fight.state.bullets.column(name)));
    });
    expect(hard).not.toBe(easy);
  });

  it('announces anything fast, and keeps every bullet at a real place', () => {
    const fight = drill(20);
    const { bullets } = fight.state;
    const faults = seeds(530).flatMap(() => {
      const firstNew = bullets.nextId;
      run(fight, 1);
      return seeds(bullets.count).filter((at) => {
        const isSudden =
          bullets.id[at] >= firstNew &&
          bullets.warned[at] < 18 &&
          Math.hypot(bullets.vx[at], bullets.vy[at]) * 60 > 6;
        return isSudden || !Number.isFinite(bullets.x[at] + bullets.y[at] + bullets.facingX[at]);
      });
    });
    expect(faults).toEqual([]);
  });

  it('goes on the same from a copy, whatever other copies do', () => {
    const [original, copy, meddler] = [drill(13), drill(13), drill(13)];
    run(original, 150, RIGHT);
    for (const other of [copy, meddler]) copyState(original.state, other.state);
    run(original, 100);
    run(meddler, 100, { ...NO_INPUT, y: 127 });
    run(copy, 100);
    expect(RUN_SIMULATION.hash(copy)).toBe(RUN_SIMULATION.hash(original));
  });
});

describe('the solver', () => {
  const solveFor = (shots) => {
    const pattern = {
      id: 'test',
      name: 'Test',
      volleys: [
        {
          fire: (wave) =>
            shots.forEach((shot) => {
              wave.fire(shot);
            }),
        },
      ],
    };
    return solve(drillSetup(PLAIN_ENTRANT, [pattern], 1, 1), {
      ...CONTENT,
      patternById: () => pattern,
    });
  };
  const wallWithGap = (gap) => spaced(2, 4 + gap).map((y) => beam({ x: 0, y }, 0, { radius: 2 }));

  it('finds no route through an impossible pattern', () => {
    expect(solveFor([beam(CENTRE, 0, { radius: 4 })])).toBeNull();
  });

  it('needs room for a hit radius half as large again', () => {
    expect(solveFor(wallWithGap(0.38))).not.toBeNull();
    expect(solveFor(wallWithGap(0.34))).toBeNull();
  });

  it('moves at SPD 6, and turns at most every six ticks', () => {
    const { path } = solve(drillSetup(PLAIN_ENTRANT, [patternById('cannonade')], 13, 1));
    const strides = path
      .slice(1)
      .map(({ x, y }, tick) => Math.hypot(x - path[tick].x, y - path[tick].y));
    const turns = seeds(path.length - 1).filter(
      (tick) => path[tick + 1].headingX !== path[tick].headingX,
    );
    expect(Math.max(...strides)).toBeCloseTo(0.1);
    expect(new Set(turns.map((tick) => (tick + 1) % 6))).toEqual(new Set([0]));
  });

  it('has its route checked by a simulation that can refuse one', () => {
    const setup = drillSetup(PLAIN_ENTRANT, [patternById('picket-line')], 1, 1);
    expect(confirmRoute(setup, solve(setup).moves)).not.toBeNull();
    expect(confirmRoute(setup, [])).toBeNull();
  });
});

describe('the order of waves', () => {
  it('opens with the base wave, then mixes in the signatures', () => {
    expect(wavesOf({ seed: 0, difficulty: 3 }, 5)).toEqual([
      'crossfire',
      'short-cut',
      'mirror-tear',
      'crossfire',
      'short-cut',
    ]);
  });

  it('holds soul shifts back below difficulty 3', () => {
    expect(wavesOf({ difficulty: 2 }, 5)).not.toContain('mirror-tear');
  });

  it('opens a second phase with its own pattern', () => {
    const fight = aiming({ enemyId: 'blade', ranks: { atk: 20 } });
    strikeFor(fight, 'perfect');
    nextWave(fight);
    expect(idsOf(fight)).toEqual(['whirlwind']);
  });

  it("brings two enemies' patterns at once for a champion", () => {
    expect(wavesOf({ partnerId: 'swap-child' }, 2)[1]).toBe('short-cut+tag');
  });

  it('takes the final boss through all four shifts, however hard it is hit', () => {
    const fight = inWave({ enemyId: unbroken.id, ranks: { atk: 900 } });
    const shifts = [];
    while (fight.state.step.kind !== 'won') {
      while (fight.state.step.kind !== 'dodge') run(fight, 1);
      shifts.push(fight.state.wave.shift);
      finishWave(fight);
      strikeFor(fight, 'good');
    }
    expect(shifts).toEqual(SOUL_SHIFTS);
  });
});

it.each([
  ['halt', RIGHT, true],
  ['halt', NO_INPUT, false],
  ['rush', RIGHT, false],
  ['rush', NO_INPUT, true],
])('a %s bullet hurts only the soul that it should (%#)', (name, input, hurts) => {
  const fight = inWave();
  addBullet(fight, { shape: BULLET_SHAPE[name], radius: 1 });
  expect(kindsOf(runQuietly(fight, 1, input)).includes('hit')).toBe(hurts);
});
