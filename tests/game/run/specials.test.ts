import { describe, expect, it } from 'vitest';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { totalDamage } from '../../../game/run/rules/strike';
import { cursorAt, gradeAt, timingWindows } from '../../../game/run/rules/timing';
import {
  addBullet,
  aiming,
  battleOf,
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
} from '../../support/battle';

const usesAbility = (battle) =>
  runQuietly(battle, 1, PRESS).some(({ kind }) => kind === 'effectBegan');

function slowedTicks(options) {
  const battle = inWave(options);
  addBullet(battle, { x: -5, y: 3, speed: 1 });
  runQuietly(battle, 1, PRESS);
  runQuietly(battle, 239);
  return (4 - (battle.state.bullets.x[0] + 5)) * (60 / (1 - 0.15));
}

function dashCooldown(options) {
  const battle = inWave(options);
  usesAbility(battle);
  const wait = seeds(300).findIndex(() => usesAbility(battle));
  return wait < 0 ? 0 : wait + 1;
}

function hpAfterLethalHit(options) {
  const battle = inWave(options);
  battle.state.playerHp = 1;
  takeHit(battle);
  return battle.state.playerHp;
}

function reflectingTicks(options) {
  const battle = inWave(options);
  return seeds(150).filter((tick) => {
    addBullet(battle, { x: 1 });
    return runQuietly(battle, 1, tick === 0 ? PRESS : undefined).some(
      ({ kind }) => kind === 'reflected',
    );
  }).length;
}

const shareOfStrikes = (grade, test) => (options) =>
  shareOf(seeds(1000), (seed) => {
    const battle = battleOf({ ...options, seed });
    battle.state.step = { kind: 'aim' };
    return test(strikeFor(battle, grade));
  });
const perfectDamage = (options) => strikeFor(aiming(options), 'perfect').damage;

/** For each fighter: a measurement, and its value with no special, at rank 0 and at rank 2. */
const MEASURES = {
  sentry: [(options) => timingWindows(battleOf(options)).good, 0.17, 0.255, 0.289],
  blaster: [slowedTicks, 0, 54, 114],
  classic: [
    (options) => {
      const battle = inWave(options);
      takeHit(battle);
      return safeTicks(battle);
    },
    42,
    66,
    84,
  ],
  vanguard: [
    (options) => {
      const battle = inWave(options);
      battle.state.playerHp = 10;
      finishWave(battle);
      return battle.state.playerHp;
    },
    10,
    12,
    13,
  ],
  little: [
    (options) =>
      0.001 *
      seeds(200).find((step) => {
        const battle = inWave(options);
        addBullet(battle, { x: 0.16 + step * 0.001 + 1e-6 });
        return !kindsOf(runQuietly(battle, 1)).includes('hit');
      }),
    0.12,
    0.04,
    0.028,
  ],
  undersell: [(options) => cursorAt(battleOf(options), 15 + 36), 0.5, 0.525, 0.475],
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
      const battle = inWave(options);
      return Number(usesAbility(battle)) + safeTicks(battle);
    },
    0,
    72,
    108,
  ],
  'fallen-child': [
    (options) => {
      const battle = inWave(options);
      takeHit(battle);
      finishWave(battle);
      return strikeFor(battle, 'perfect').damage;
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
    const battle = inWave({ playerId });
    expect(usesAbility(battle)).toBe(true);
    expect(seeds(300).some(() => usesAbility(battle))).toBe(false);
    nextWave(battle);
    expect(usesAbility(battle)).toBe(true);
  });

  it.each(['phase', 'rift'])('%s dashes the way that it is steered, unhurt', (playerId) => {
    const battle = inWave({ playerId });
    addBullet(battle, { y: 1 });
    runQuietly(battle, 1, { ...PRESS, y: 127 });
    runQuietly(battle, 8);
    expect(battle.state.soul.y).toBeCloseTo(2.7);
    expect(battle.state.playerHp).toBe(battle.player.stats.hp);
  });

  it('Vanguard heals no further than full', () => {
    expect(aiming({ playerId: 'vanguard' }).state.playerHp).toBe(40);
  });

  it('Vanguard is paid half an HP every other wave', () => {
    const battle = inWave({ playerId: 'vanguard', ranks: { special: 1 } });
    battle.state.playerHp = 10;
    nextWave(battle);
    finishWave(battle);
    expect(battle.state.playerHp).toBe(15);
  });

  it('Undersell starts halfway to the centre, and is at full speed after one pass', () => {
    const battle = battleOf({ playerId: 'undersell' });
    expect(cursorAt(battle, 0)).toBe(0.25);
    expect(cursorAt(battle, 130) - cursorAt(battle, 148)).toBeCloseTo(0.25);
  });

  it.each(['dust', 'swap-child', 'mercybreaker'])('%s gains nothing from a Good', (playerId) => {
    for (const seed of seeds(12))
      expect(strikeFor(aiming({ playerId, seed }), 'good').damage).toBe(19);
  });

  it("Swap Child's cursor is 1.15 times as fast", () => {
    expect(cursorAt(battleOf({ playerId: 'swap-child' }), 15 + 36)).toBeCloseTo(0.575);
  });

  it('Last Breath survives only once a battle', () => {
    const battle = inWave({ playerId: 'last-breath' });
    battle.state.playerHp = 1;
    takeHit(battle);
    nextWave(battle);
    takeHit(battle);
    expect(battle.state.step.kind).toBe('lost');
  });

  it("Fallen Child's bonus is spent by one attack", () => {
    const battle = inWave({ playerId: 'fallen-child' });
    takeHit(battle);
    nextWave(battle);
    finishWave(battle);
    expect(strikeFor(battle, 'perfect').damage).toBe(22);
  });

  it.each([
    [10, 4],
    [2, 1],
  ])('Red Echo turns three near bullets on an enemy of %i HP, leaving %i', (hp, left) => {
    const battle = inWave({ playerId: 'red-echo' });
    battle.state.enemyHp = hp;
    for (const x of [0, 1, -1, 4]) addBullet(battle, { x });
    runQuietly(battle, 1, PRESS);
    expect(battle.state).toMatchObject({ enemyHp: left, playerHp: 26, bullets: { count: 1 } });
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
    expect(gradeAt(battleOf({ playerId: 'rift', enemyId: 'sentry' }), 0.56)).toBe('good');
  });
});
