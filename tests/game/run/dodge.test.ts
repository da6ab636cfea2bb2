import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../game/core/input-frame';
import { BULLET_SHAPE } from '../../../game/run/bullet-shapes';
import {
  addBullet,
  fightOf,
  inWave,
  PRESS,
  RIGHT,
  run,
  runQuietly,
  safeTicks,
  seeds,
  shareOf,
  takeHit,
  volleysOf,
} from '../../support/run';

describe('the enemy turn', () => {
  it('waits for a press to begin', () => {
    const fight = fightOf();
    run(fight, 600);
    expect(fight.state.step.kind).toBe('intro');
    run(fight, 1, PRESS);
    expect(fight.state.step.kind).toBe('dodge');
  });

  it.each([
    [1, 5.5],
    [5, 6.7],
    [12, 8.8],
    [13, 9],
    [20, 9],
  ])('at difficulty %i lasts %f s, then clears', (difficulty, seconds) => {
    const fight = inWave({ difficulty, assists: { damageTaken: 0 } });
    run(fight, Math.round(seconds * 60) - 1);
    expect([fight.state.step.kind, fight.state.bullets.count > 0]).toEqual(['dodge', true]);
    run(fight, 1);
    expect([fight.state.step.kind, fight.state.bullets.count]).toEqual(['aim', 0]);
  });
});

describe('the soul', () => {
  it.each([
    [127, 0, 3.5],
    [127, 127, 3.5],
    [-127, 127, 3.5],
    [64, 0, (3.5 * 64) / 127],
  ])('tilted %i, %i for half a second moves %f', (x, y, units) => {
    const fight = inWave();
    runQuietly(fight, 30, { ...NO_INPUT, x, y });
    expect(Math.hypot(fight.state.soul.x, fight.state.soul.y)).toBeCloseTo(units);
  });

  it.each([1, -1])('stays 0.25 inside a 10 × 7 arena', (sign) => {
    const fight = inWave();
    runQuietly(fight, 120, { ...NO_INPUT, x: 127 * sign, y: 127 * sign });
    expect(fight.state.soul).toMatchObject({ x: 4.75 * sign, y: 3.25 * sign });
  });
});

describe('the base wave', () => {
  const volleys = seeds(60).flatMap((seed) => volleysOf(inWave({ seed, difficulty: 8 })));
  const bullets = volleys.flat();

  it('comes inward from all four edges', () => {
    const edges = [(b) => b.x < -5, (b) => b.x > 5, (b) => b.y < -3.5, (b) => b.y > 3.5];
    for (const edge of edges) expect(shareOf(bullets, edge)).toBeGreaterThan(0.15);
    for (const { x, y, facingX, facingY } of bullets) {
      expect(Math.abs(x) > 5 ? x * facingX : y * facingY).toBeLessThan(0);
    }
  });

  it('aims 15% at the soul, and makes 10% vertical bursts of three', () => {
    const isAimed = ([{ x, y, facingX, facingY }]) => Math.abs(x * facingY - y * facingX) < 1e-9;
    const isBurst = (volley) =>
      volley.length === 3 && volley.every(({ facingX }) => Math.abs(facingX) < 1e-9);
    expect(shareOf(volleys, isAimed)).toBeCloseTo(0.15, 1.5);
    expect(shareOf(volleys, isBurst)).toBeCloseTo(0.1, 1.5);
  });

  it("throws orbs and the enemy faction's weapon", () => {
    const shapesOf = (enemyId) =>
      new Set(
        volleysOf(inWave({ enemyId }))
          .flat()
          .map(({ shape }) => shape),
      );
    expect(shapesOf('rift')).toEqual(new Set([BULLET_SHAPE.orb, BULLET_SHAPE.knife]));
    expect(shapesOf('dust')).toEqual(new Set([BULLET_SHAPE.orb, BULLET_SHAPE.bone]));
  });

  it('announces each bullet for 0.3 s, in which it neither moves nor hurts', () => {
    expect(bullets.every(({ warning }) => warning === 18)).toBe(true);
    const fight = inWave();
    addBullet(fight, { warningTicks: 18, speed: 1 });
    expect(runQuietly(fight, 17)).toEqual([]);
    expect(fight.state.bullets.x[0]).toBe(0);
    expect(runQuietly(fight, 1)).toMatchObject([{ kind: 'hit' }]);
  });

  it('removes a bullet once it has left, and no sooner', () => {
    const fight = inWave();
    addBullet(fight, { x: -6, y: 2, speed: 6 });
    runQuietly(fight, 110);
    expect(fight.state.bullets.count).toBe(1);
    runQuietly(fight, 8);
    expect(fight.state.bullets.count).toBe(0);
  });
});

describe('collision', () => {
  const hits = (fight, ticks = 1, input = NO_INPUT) =>
    runQuietly(fight, ticks, input).some(({ kind }) => kind === 'hit');

  it.each([
    ['orb', 0.27, 0, true],
    ['orb', 0.29, 0, false],
    ['bone', 0, 0.19, true],
    ['bone', 0, 0.21, false],
    ['bone', 0.3, 0.27, true],
    ['bone', 0.53, 0, false],
    ['knife', 0.53, 0, true],
    ['knife', 0.55, 0, false],
    ['knife', -0.18, 0.27, true],
    ['knife', 0.3, 0.2, false],
  ])(
    'follows the outline of a %s: at %f along and %f across it is %s',
    (name, along, across, expected) => {
      for (const heading of [0, 1, 4]) {
        const fight = inWave();
        const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
        addBullet(fight, {
          shape: BULLET_SHAPE[name],
          heading,
          x: across * sin - along * cos,
          y: -along * sin - across * cos,
        });
        expect(hits(fight)).toBe(expected);
      }
    },
  );

  it('never lets the fastest bullet pass through the smallest soul, even head on', () => {
    const hardest = inWave({ enemyId: 'last-breath', difficulty: 20 });
    hardest.state.phase = 2;
    const fastest = Math.max(
      ...volleysOf(hardest)
        .flat()
        .map(({ speed }) => speed),
    );
    for (const speed of [fastest, fastest * 10, fastest * 100]) {
      for (const shape of [
        BULLET_SHAPE.orb,
        BULLET_SHAPE.bone,
        BULLET_SHAPE.knife,
        BULLET_SHAPE.bar,
      ]) {
        for (const offset of seeds(20)) {
          const fight = inWave({ playerId: 'little', ranks: { special: 5, spd: 5 } });
          addBullet(fight, { shape, speed, heading: Math.PI, x: 3 + offset * 0.09, y: 0.15 });
          expect(hits(fight, 40, RIGHT)).toBe(true);
        }
      }
    }
  });
});

describe('a hit', () => {
  it.each([
    ['sentry', 'rift', 1, 0, 6],
    ['blaster', 'red-echo', 9, 0, 13],
    ['vanguard', 'rift', 16, 5, 11],
  ])(
    'on %s from %s at difficulty %i with %i more DEF deals %i',
    (playerId, enemyId, difficulty, def, damage) => {
      expect(takeHit(inWave({ playerId, enemyId, difficulty, ranks: { def } }))).toBe(damage);
    },
  );

  it('deals at least 1', () => {
    expect(takeHit(inWave({ ranks: { def: 900 } }))).toBe(1);
  });

  it('removes the bullet and gives 0.7 s of invulnerability', () => {
    const fight = inWave();
    takeHit(fight);
    expect(fight.state.bullets.count).toBe(0);
    expect(safeTicks(fight)).toBe(42);
  });

  it('loses the battle at 0 HP', () => {
    const fight = inWave();
    fight.state.playerHp = 2;
    takeHit(fight);
    expect(fight.state).toMatchObject({ playerHp: 0, step: { kind: 'lost' } });
  });

  it.each([
    [0.5, 3],
    [0.05, 1],
    [0, 0],
  ])('with the assist at %f deals %i', (damageTaken, damage) => {
    expect(takeHit(inWave({ assists: { damageTaken } }))).toBe(damage);
  });
});
