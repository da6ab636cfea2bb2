import { describe, expect, it } from 'vitest';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { totalDamage } from '../../../game/run/rules/strike';
import { cursorAt, gradeAt, timingWindows } from '../../../game/run/rules/timing';
import {
  addBullet,
  aiming,
  fightOf,
  finishWave,
  inWave,
  kindsOf,
  nextWave,
  PRESS,
  runQuietly,
  safeTicks,
  seeds,
  shareOf,
  strikeFor,
  takeHit,
  volleysOf,
} from '../../support/run';

const usesAbility = (fight) =>
  runQuietly(fight, 1, PRESS).some(({ kind }) => kind === 'effectBegan');

function slowedTicks(options) {
  const fight = inWave(options);
  addBullet(fight, { x: -5, y: 3, speed: 1 });
  runQuietly(fight, 1, PRESS);
  runQuietly(fight, 239);
  return (4 - (fight.state.bullets.x[0] + 5)) * (60 / (1 - 0.15));
}

function dashCooldown(options) {
  const fight = inWave(options);
  usesAbility(fight);
  const wait = seeds(300).findIndex(() => usesAbility(fight));
  return wait < 0 ? 0 : wait + 1;
}

function hpAfterLethalHit(options) {
  const fight = inWave(options);
  fight.state.playerHp = 1;
  takeHit(fight);
  return fight.state.playerHp;
}

function reflectingTicks(options) {
  const fight = inWave(options);
  return seeds(150).filter((tick) => {
    addBullet(fight, { x: 1 });
    return runQuietly(fight, 1, tick === 0 ? PRESS : undefined).some(
      ({ kind }) => kind === 'reflected',
    );
  }).length;
}

const shareOfStrikes = (grade, test) => (options) =>
  shareOf(seeds(1000), (seed) => {
    const fight = fightOf({ ...options, seed });
    fight.state.step = { kind: 'aim' };
    return test(strikeFor(fight, grade));
  });
const perfectDamage = (options) => strikeFor(aiming(options), 'perfect').damage;

/** For each fighter: a measurement, and its value with no special, at rank 0 and at rank 2. */
const MEASURES = {
  sentry: [(options) => timingWindows(fightOf(options)).good, 0.17, 0.255, 0.289],
  blaster: [slowedTicks, 0, 54, 114],
  classic: [
    (options) => {
      const fight = inWave(options);
      takeHit(fight);
      return safeTicks(fight);
    },
    42,
    66,
    84,
  ],
  vanguard: [
    (options) => {
      const fight = inWave(options);
      fight.state.playerHp = 10;
      finishWave(fight);
      return fight.state.playerHp;
    },
    10,
    12,
    13,
  ],
  little: [
    (options) =>
      0.001 *
      seeds(200).find((step) => {
        const fight = inWave(options);
        addBullet(fight, { x: 0.16 + step * 0.001 + 1e-6 });
        return !kindsOf(runQuietly(fight, 1)).includes('hit');
      }),
    0.12,
    0.04,
    0.028,
  ],
  undersell: [(options) => cursorAt(fightOf(options), 15 + 36), 0.5, 0.525, 0.475],
  phase: [dashCooldown, 0, 120, 102],
  scientist: [
    (options) => volleysOf(inWave(options))[0][0].speed / volleysOf(inWave())[0][0].speed,
    1,
    0.93,
    0.9,
  ],
  dust: [perfectDamage, 23, 29, 31],
  'swap-skeleton': [
    shareOfStrikes('miss', (result) => totalDamage(result) === result.damage + 6),
    0,
    0.25,
    0.49,
    1.2,
  ],
  'last-breath': [hpAfterLethalHit, 0, 1, 3],
  blade: [
    (options) => takeHit(inWave({ ...options, enemyId: 'dust', difficulty: 97 })),
    27,
    22,
    21,
  ],
  rift: [
    (options) => {
      const fight = inWave(options);
      return Number(usesAbility(fight)) + safeTicks(fight);
    },
    0,
    72,
    108,
  ],
  'fallen-child': [
    (options) => {
      const fight = inWave(options);
      takeHit(fight);
      finishWave(fight);
      return strikeFor(fight, 'perfect').damage;
    },
    22,
    26,
    30,
  ],
  mercybreaker: [
    shareOfStrikes('perfect', ({ damage, critical }) => critical && damage === 35),
    0,
    0.35,
    0.55,
    1.2,
  ],
  'red-echo': [reflectingTicks, 0, 60, 90],
  'swap-child': [perfectDamage, 23, 30, 34],
};

describe.each(ROSTER)("$name's special", ({ id }) => {
  const [measure, without, atFirst, atRankTwo, digits = 3] = MEASURES[id];

  it('works, and nothing else has its effect', () => {
    expect(measure({ playerId: id })).toBeCloseTo(atFirst, digits);
    expect(measure({ playerId: id, plain: true })).toBeCloseTo(without, digits);
  });

  it('improves with rank', () => {
    expect(measure({ playerId: id, ranks: { special: 2 } })).toBeCloseTo(atRankTwo, digits);
  });
});

describe('the limits of specials', () => {
  it.each(['blaster', 'rift', 'red-echo'])('%s acts once a wave', (playerId) => {
    const fight = inWave({ playerId });
    expect(usesAbility(fight)).toBe(true);
    expect(seeds(300).some(() => usesAbility(fight))).toBe(false);
    nextWave(fight);
    expect(usesAbility(fight)).toBe(true);
  });

  it.each(['phase', 'rift'])('%s dashes the way that it is steered, unhurt', (playerId) => {
    const fight = inWave({ playerId });
    addBullet(fight, { y: 1 });
    runQuietly(fight, 1, { ...PRESS, y: 127 });
    runQuietly(fight, 8);
    expect(fight.state.soul.y).toBeCloseTo(2.7);
    expect(fight.state.playerHp).toBe(fight.player.stats.hp);
  });

  it('Vanguard heals no further than full', () => {
    expect(aiming({ playerId: 'vanguard' }).state.playerHp).toBe(40);
  });

  it('Vanguard is paid half an HP every other wave', () => {
    const fight = inWave({ playerId: 'vanguard', ranks: { special: 1 } });
    fight.state.playerHp = 10;
    nextWave(fight);
    finishWave(fight);
    expect(fight.state.playerHp).toBe(15);
  });

  it('Undersell starts halfway to the centre, and is at full speed after one pass', () => {
    const fight = fightOf({ playerId: 'undersell' });
    expect(cursorAt(fight, 0)).toBe(0.25);
    expect(cursorAt(fight, 130) - cursorAt(fight, 148)).toBeCloseTo(0.25);
  });

  it.each(['dust', 'swap-child', 'mercybreaker'])('%s gains nothing from a Good', (playerId) => {
    for (const seed of seeds(12))
      expect(strikeFor(aiming({ playerId, seed }), 'good').damage).toBe(19);
  });

  it("Swap Child's cursor is 1.15 times as fast", () => {
    expect(cursorAt(fightOf({ playerId: 'swap-child' }), 15 + 36)).toBeCloseTo(0.575);
  });

  it('Last Breath survives only once a battle', () => {
    const fight = inWave({ playerId: 'last-breath' });
    fight.state.playerHp = 1;
    takeHit(fight);
    nextWave(fight);
    takeHit(fight);
    expect(fight.state.step.kind).toBe('lost');
  });

  it("Fallen Child's bonus is spent by one attack", () => {
    const fight = inWave({ playerId: 'fallen-child' });
    takeHit(fight);
    nextWave(fight);
    finishWave(fight);
    expect(strikeFor(fight, 'perfect').damage).toBe(22);
  });

  it.each([
    [10, 4],
    [2, 1],
  ])('Red Echo turns three near bullets on an enemy of %i HP, leaving %i', (hp, left) => {
    const fight = inWave({ playerId: 'red-echo' });
    fight.state.enemyHp = hp;
    for (const x of [0, 1, -1, 4]) addBullet(fight, { x });
    runQuietly(fight, 1, PRESS);
    expect(fight.state).toMatchObject({ enemyHp: left, playerHp: 26, bullets: { count: 1 } });
  });

  it('Swap Skeleton fires more bursts as an enemy', () => {
    const bursts = (enemyId) =>
      shareOf(
        seeds(30).flatMap((seed) => volleysOf(inWave({ enemyId, seed }))),
        ({ length }) => length === 3,
      );
    expect(bursts('swap-skeleton')).toBeGreaterThan(bursts('dust') * 1.8);
  });

  it('does nothing for the enemy', () => {
    expect(gradeAt(fightOf({ playerId: 'rift', enemyId: 'sentry' }), 0.56)).toBe('good');
  });
});
