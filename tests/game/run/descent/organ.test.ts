import { describe, expect, it } from 'vitest';
import { FULL_TILT, NO_INPUT } from '../../../../game/core/input-frame';
import { BULLET_SHAPE } from '../../../../game/run/bullet-shapes';
import { clef } from '../../../../game/run/descent/content/organist/clef';
import { horn } from '../../../../game/run/descent/content/organist/fronts';
import { HIGH, hornAt, LOW } from '../../../../game/run/descent/content/organist/organ';
import { tune } from '../../../../game/run/descent/content/organist/stave';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import {
  BOSS,
  emptyBattle,
  eventsOf,
  place,
  setupWith,
  step,
  until,
} from '../../../support/descent';

/** Where the bullets are, so many ticks into a wave with this score, which nothing stops. */
function played(score, ticks) {
  const made = createBattle(setupWith(BOSS));
  const movement = { ...made.repertoire[0], score };
  const battle = until({ ...made, repertoire: made.repertoire.map(() => movement) }, 'dodge');
  battle.state.soul.recoveryTicks = ticks + 1;
  const { count, x, y } = step(battle, NO_INPUT, ticks).state.bullets;
  return Array.from({ length: count }, (_, index) => ({ x: x[index], y: y[index] }));
}

describe.each([
  [-1, LOW],
  [1, LOW],
  [-1, HIGH],
  [1, HIGH],
])('the horn on side %i, in row %i', (side, row) => {
  it('blows an even front, with one hole where the score has it', () => {
    const orbs = played([[0, (organ) => horn(organ, side, row, 2)]], 58).sort((a, b) => a.y - b.y);
    const gaps = orbs
      .slice(1)
      .map(({ x, y }, index) => Math.hypot(x - orbs[index].x, y - orbs[index].y));
    const holes = gaps.flatMap((gap, index) => (gap > 1 ? [index] : []));
    expect([orbs.length, holes]).toEqual([12, [7]]);
    for (const gap of gaps.toSpliced(7, 1)) expect(gap).toBeCloseTo(0.4, 1);
  });

  const stave = { bell: hornAt(side, row), swing: 0.75, gap: 0.6, length: 3.6, speed: 3 };

  it('sings a tune on the lines of its stave, once that has levelled out', () => {
    for (const line of [-2, 0, 1])
      expect(played(tune(0, stave, [line]), 130)[0].y).toBeCloseTo(line * stave.gap);
  });

  it('blows a clef that unfolds from the bell, keeps its shape, and leaves a way over and under', () => {
    const [folded, whole, later] = [31, 120, 150].map((ticks) => played([clef(0, stave)], ticks));
    for (const { x, y } of folded)
      expect(Math.hypot(x - stave.bell.x, y - stave.bell.y)).toBeLessThan(0.4);
    const heights = whole.map(({ y }) => y);
    expect([Math.min(...heights), Math.max(...heights)].map(Math.round)).toEqual([-2, 2]);
    expect(later).toHaveLength(folded.length);
    for (const [index, { x, y }] of later.entries()) {
      expect(y).toBeCloseTo(whole[index].y);
      expect(x - whole[index].x).toBeCloseTo((-side * stave.speed) / 2);
    }
  });
});

const freeWaves = createBattle(setupWith(BOSS)).repertoire.filter(({ shift }) => !shift);

it.each(freeWaves)(
  '$name reaches a soul that keeps to a corner, and steps aside for slams',
  (wave) => {
    for (const [side, end] of [
      [-1, -1],
      [-1, 1],
      [1, -1],
      [1, 1],
    ]) {
      const battle = createBattle(setupWith({ ...BOSS, maxHp: 999 }));
      battle.state.nextWave = battle.repertoire.indexOf(wave);
      const { soul, bullets } = until(battle, 'dodge').state;
      Object.assign(soul, { x: side * 4.7, y: end * 3.2 });
      while (battle.state.step.kind === 'dodge') {
        const isSlammed = bullets.column('shape').includes(BULLET_SHAPE.beam);
        const gap = side * (isSlammed ? 3.3 : 4.7) - soul.x;
        const x = Math.abs(gap) > 0.1 ? Math.sign(gap) * FULL_TILT : 0;
        step(battle, { ...NO_INPUT, x });
      }
      expect(battle.state.wave.hits, `corner ${side}, ${end}`).toBeGreaterThan(0);
    }
  },
);

describe('a hit on the spot of an earlier one', () => {
  /** The damage of a hit at each x in turn, over that of the first. */
  function surcharges(changes, places) {
    const battle = until(emptyBattle({ maxHp: 500, ...changes }), 'dodge');
    for (const x of places) {
      battle.state.soul.x = x;
      battle.state.soul.recoveryTicks = 0;
      step(place(battle, 0), NO_INPUT, 6);
    }
    const hits = eventsOf(battle, 'hit').map(({ damage }) => damage);
    return [hits.map((damage) => damage - hits[0]), eventsOf(battle, 'spotStruck').length];
  }

  it('hurts 2 more for each of them, even after a time away', () => {
    expect(surcharges(BOSS, [0, 0.1, 2, 0])).toEqual([[0, 2, 0, 4], 2]);
  });

  it('hurts no more under Guard, or from an ordinary foe', () => {
    expect(surcharges({ ...BOSS, shift: 'guard' }, [0, 0, 0])).toEqual([[0, 0, 0], 0]);
    expect(surcharges({}, [0, 0, 0])).toEqual([[0, 0, 0], 0]);
  });
});
