import { describe, expect, it } from 'vitest';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { bulletDamage, hurtEnemy } from '../../../game/run/rules/damage';
import { cursorAt, gradeAt } from '../../../game/run/rules/timing';
import {
  aiming,
  fightOf,
  finishWave,
  HOLD,
  inWave,
  nextWave,
  PRESS,
  run,
  runQuietly,
  strikeFor,
  volleysOf,
} from '../../support/run';

describe('the cursor', () => {
  it.each([
    [1, 72],
    [7, 60],
    [13, 48],
    [20, 48],
  ])('at difficulty %i takes %i ticks each way', (difficulty, pass) => {
    const fight = fightOf({ difficulty });
    const places = [0, 0.5, 1, 1.5, 2, 3].map((passes) => cursorAt(fight, 15 + passes * pass));
    expect(places).toEqual([0, 0.5, 1, 0.5, 0, 1].map((place) => expect.closeTo(place)));
  });

  it.each([
    [0.5, 'perfect'],
    [0.55, 'perfect'],
    [0.44, 'good'],
    [0.33, 'good'],
    [0.68, 'miss'],
  ])('at %f is a %s', (cursor, grade) => {
    expect(gradeAt(fightOf({ plain: true }), cursor)).toBe(grade);
  });

  it('has wider windows with the assist', () => {
    expect(gradeAt(fightOf({ plain: true, assists: { wideTiming: true } }), 0.565)).toBe('perfect');
  });
});

describe('a press', () => {
  it('held through the end of a wave does not attack', () => {
    const fight = inWave();
    runQuietly(fight, 1, PRESS);
    finishWave(fight, HOLD);
    run(fight, 300, HOLD);
    expect(fight.state.step.kind).toBe('aim');
  });

  it('does not count in the first 250 ms', () => {
    const fight = aiming();
    run(fight, 15, PRESS);
    expect(fight.state.step.kind).toBe('aim');
    run(fight, 1, PRESS);
    expect(fight.state.step.kind).toBe('strike');
  });
});

describe('damage', () => {
  it.each([
    ['perfect', 14],
    ['good', 10],
    ['miss', 3],
  ])('of a %s has base %i, plus ATK, less half the DEF rounded down', (grade, base) => {
    const fight = aiming({ playerId: 'sentry', enemyId: 'rift' });
    expect(strikeFor(fight, grade).damage).toBe(base + 7 - 1);
    expect(fight.state.enemyHp).toBe(60 - base - 6);
    expect(strikeFor(aiming({ enemyId: 'blade' }), grade).damage).toBe(base + 7 - 2);
  });

  it('is at least 1', () => {
    expect(strikeFor(aiming({ ranks: { atk: -50 } }), 'miss').damage).toBe(1);
  });

  it("wins the battle at the enemy's last point", () => {
    const fight = aiming({ ranks: { atk: 90 } });
    strikeFor(fight, 'good');
    expect(fight.state).toMatchObject({ enemyHp: 0, step: { kind: 'won' } });
  });
});

it.each([
  [1, 60],
  [5, 90],
  [17, 120],
])('at difficulty %i an enemy of 30 HP has %i, and both start full', (difficulty, hp) => {
  expect(fightOf({ difficulty, ranks: { hp: 2 } }).state).toMatchObject({
    enemyHp: hp,
    playerHp: 40,
  });
});

describe('phase 2', () => {
  const shifts = (fight) => fight.events.filter(({ kind }) => kind === 'phaseShifted').length;

  it('belongs to Sentry, Last Breath and Blade', () => {
    const shifting = ROSTER.filter(({ id }) => {
      const fight = fightOf({ enemyId: id });
      hurtEnemy(fight, fight.state.enemyHp - 1);
      return fight.state.phase === 2;
    });
    expect(shifting.map(({ id }) => id)).toEqual(['sentry', 'last-breath', 'blade']);
  });

  it('comes once, at half HP', () => {
    const fight = fightOf({ enemyId: 'blade' });
    const counts = [35, 1, 1].map((damage) => {
      hurtEnemy(fight, damage);
      return shifts(fight);
    });
    expect(counts).toEqual([0, 1, 1]);
  });

  it('is announced before the next wave', () => {
    const fight = aiming({ enemyId: 'blade', ranks: { atk: 20 } });
    strikeFor(fight, 'perfect');
    run(fight, 80);
    expect(fight.state.step.kind).toBe('phaseShift');
    nextWave(fight);
    expect(fight.state).toMatchObject({ turn: 2, phase: 2 });
  });

  const measure = (enemyId, phase) => {
    const fight = inWave({ playerId: 'rift', enemyId, difficulty: 13 });
    fight.state.phase = phase;
    const damage = bulletDamage(fight);
    const volleys = volleysOf(fight);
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
