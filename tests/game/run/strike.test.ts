import { describe, expect, it } from 'vitest';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { bulletDamage, hurtEnemy } from '../../../game/run/rules/damage';
import { cursorAt, gradeAt } from '../../../game/run/rules/timing';
import {
  aiming,
  battleOf,
  finishWave,
  HOLD,
  inWave,
  nextWave,
  PRESS,
  run,
  runQuietly,
  strikeFor,
  volleysOf,
} from '../../support/battle';

describe('the cursor', () => {
  it.each([
    [1, 72],
    [7, 60],
    [13, 48],
    [20, 48],
  ])('at difficulty %i takes %i ticks each way', (difficulty, pass) => {
    const battle = battleOf({ difficulty });
    const places = [0, 0.5, 1, 1.5, 2, 3].map((passes) => cursorAt(battle, 15 + passes * pass));
    expect(places).toEqual([0, 0.5, 1, 0.5, 0, 1].map((place) => expect.closeTo(place)));
  });

  it.each([
    [0.5, 'perfect'],
    [0.55, 'perfect'],
    [0.44, 'good'],
    [0.33, 'good'],
    [0.68, 'miss'],
  ])('at %f is a %s', (cursor, grade) => {
    expect(gradeAt(battleOf({ plain: true }), cursor)).toBe(grade);
  });

  it('has wider windows with the assist', () => {
    expect(gradeAt(battleOf({ plain: true, assists: { wideTiming: true } }), 0.565)).toBe(
      'perfect',
    );
  });
});

describe('a press', () => {
  it('held through the end of a wave does not attack', () => {
    const battle = inWave();
    runQuietly(battle, 1, PRESS);
    finishWave(battle, HOLD);
    run(battle, 300, HOLD);
    expect(battle.state.step.kind).toBe('aim');
  });

  it('does not count in the first 250 ms', () => {
    const battle = aiming();
    run(battle, 15, PRESS);
    expect(battle.state.step.kind).toBe('aim');
    run(battle, 1, PRESS);
    expect(battle.state.step.kind).toBe('strike');
  });
});

describe('damage', () => {
  it.each([
    ['perfect', 14],
    ['good', 10],
    ['miss', 3],
  ])('of a %s has base %i, plus ATK, less half the DEF rounded down', (grade, base) => {
    const battle = aiming({ playerId: 'sentry', enemyId: 'rift' });
    expect(strikeFor(battle, grade).damage).toBe(base + 7 - 1);
    expect(battle.state.enemyHp).toBe(60 - base - 6);
    expect(strikeFor(aiming({ enemyId: 'blade' }), grade).damage).toBe(base + 7 - 2);
  });

  it('is at least 1', () => {
    expect(strikeFor(aiming({ ranks: { atk: -50 } }), 'miss').damage).toBe(1);
  });

  it("wins the battle at the enemy's last point", () => {
    const battle = aiming({ ranks: { atk: 90 } });
    strikeFor(battle, 'good');
    expect(battle.state).toMatchObject({ enemyHp: 0, step: { kind: 'won' } });
  });
});

it.each([
  [1, 60],
  [5, 90],
  [17, 120],
])('at difficulty %i an enemy of 30 HP has %i, and both start full', (difficulty, hp) => {
  expect(battleOf({ difficulty, ranks: { hp: 2 } }).state).toMatchObject({
    enemyHp: hp,
    playerHp: 40,
  });
});

describe('phase 2', () => {
  const shifts = (battle) => battle.events.filter(({ kind }) => kind === 'phaseShifted').length;

  it('belongs to Sentry, Last Breath and Blade', () => {
    const shifting = ROSTER.filter(({ id }) => {
      const battle = battleOf({ enemyId: id });
      hurtEnemy(battle, battle.state.enemyHp - 1);
      return battle.state.phase === 2;
    });
    expect(shifting.map(({ id }) => id)).toEqual(['sentry', 'last-breath', 'blade']);
  });

  it('comes once, at half HP', () => {
    const battle = battleOf({ enemyId: 'blade' });
    const counts = [35, 1, 1].map((damage) => {
      hurtEnemy(battle, damage);
      return shifts(battle);
    });
    expect(counts).toEqual([0, 1, 1]);
  });

  it('is announced before the next wave', () => {
    const battle = aiming({ enemyId: 'blade', ranks: { atk: 20 } });
    strikeFor(battle, 'perfect');
    run(battle, 80);
    expect(battle.state.step.kind).toBe('phaseShift');
    nextWave(battle);
    expect(battle.state).toMatchObject({ turn: 2, phase: 2 });
  });

  const measure = (enemyId, phase) => {
    const battle = inWave({ playerId: 'rift', enemyId, difficulty: 13 });
    battle.state.phase = phase;
    const damage = bulletDamage(battle);
    const volleys = volleysOf(battle);
    return { damage, speed: volleys[0][0].speed, count: volleys.length };
  };

  it.each([
    ['sentry', 1.15, 1.25, 1],
    ['blade', 1.15, 1.25, 1],
    ['last-breath', 1.25 / 1.05, 1.4 / 1.1, 2],
  ])(
    'makes %s %f times as fast, %f times as dense and %i more damaging',
    (enemyId, speed, rate, damage) => {
      const [first, second] = [measure(enemyId, 1), measure(enemyId, 2)];
      expect(second.speed / first.speed).toBeCloseTo(speed);
      expect(second.count / first.count).toBeCloseTo(rate, 1.3);
      expect(second.damage - first.damage).toBe(damage);
    },
  );

  it.each([1, 2])('is hardest against Last Breath, in phase %i', (phase) => {
    const [usual, hardest] = [measure('sentry', phase), measure('last-breath', phase)];
    expect(hardest.speed).toBeGreaterThan(usual.speed);
    expect(hardest.count).toBeGreaterThan(usual.count);
  });
});
