import { describe, expect, it } from 'vitest';
import { FULL_TILT, NO_INPUT } from '../../../../game/core/input-frame';
import { ARENA } from '../../../../game/run/arena';
import { theEye } from '../../../../game/run/descent/content/seamstress/dare';
import { setDare } from '../../../../game/run/descent/rules/dares';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { BOSS, eventsOf, setupWith, step, until } from '../../../support/descent';

const SETUP = setupWith({ ...BOSS, enemyId: 'seamstress', act: 2, maxHp: 999 });
const MOVEMENTS = createBattle(SETUP).repertoire;

function startOf(name) {
  const battle = { ...createBattle(SETUP), log: [] };
  battle.state.nextWave = battle.repertoire.findIndex(({ id }) => id === `seamstress-${name}`);
  return until(battle, 'dodge');
}

/** Holds the stick one way to the end of the wave. */
function hold(battle, x, y, afterTick = () => {}) {
  while (battle.state.step.kind === 'dodge') {
    afterTick(battle.state);
    step(battle, { ...NO_INPUT, x: x * FULL_TILT, y: y * FULL_TILT });
  }
  return battle;
}

describe.each(MOVEMENTS)('$name', ({ id, score, beats }) => {
  const name = id.replace('seamstress-', '');

  it('keeps to the semiquavers of its own bars', () => {
    for (const [beat] of score) expect([(beat * 4) % 1, beat < beats]).toEqual([0, true]);
  });

  it('announces every bullet for a third of a second or more', () => {
    let least = Infinity;
    hold(startOf(name), 0, 0, ({ bullets }) => {
      least = Math.min(least, ...bullets.column('warned'));
    });
    expect(least).toBeGreaterThanOrEqual(20);
    expect(least).toBeLessThan(Infinity);
  });

  it('hits a soul that keeps still, or to any corner, more than once', () => {
    for (const [x, y] of [
      [0, 0],
      [-1, -1],
      [-1, 1],
      [1, -1],
      [1, 1],
    ])
      expect(eventsOf(hold(startOf(name), x, y), 'hit').length, `${x}, ${y}`).toBeGreaterThan(1);
  });
});

describe('what she does to the arena', () => {
  it('keeps a tethered soul within its thread, and drags it', () => {
    const places = [];
    hold(startOf('tether'), 1, 0, ({ soul, staging: { tether }, stepTick }) => {
      if (stepTick < 90) return;
      expect(Math.hypot(soul.x - tether.x, soul.y - tether.y)).toBeLessThan(tether.length + 0.1);
      places.push(soul.x);
    });
    expect(Math.min(...places)).toBeLessThan(0);
  });

  it('lets a soul that leaves by one sewn edge come in by the other', () => {
    let leaps = 0;
    let last = 0;
    hold(startOf('hem'), 1, 0, ({ soul }) => {
      if (last - soul.x > ARENA.halfWidth) leaps++;
      last = soul.x;
    });
    expect(leaps).toBeGreaterThan(1);
  });

  it('draws the arena in to under half its width, and never lets it out', () => {
    let width = ARENA.halfWidth;
    hold(startOf('drawstring'), 0, 0, ({ arena }) => {
      expect(arena.halfWidth).toBeLessThanOrEqual(width);
      width = arena.halfWidth;
    });
    expect(width).toBeLessThan(ARENA.halfWidth / 2);
  });
});

describe('the eye of the needle', () => {
  /** With nothing but the needles, and the soul put `aside` of each eye as it comes. */
  function threaded(aside) {
    const made = createBattle(SETUP);
    const needles = { ...theEye, score: theEye.score.slice(0, 6) };
    const battle = { ...made, repertoire: made.repertoire.map(() => needles), log: [] };
    battle.boss = { ...made.boss, dareMovement: needles };
    setDare(battle);
    return hold(until(battle, 'dodge'), 0, 0, ({ soul, dare }) => {
      if (dare.radius > 0 && Math.abs(dare.x - soul.x) < 2)
        soul.y = dare.y + aside * Math.sign(dare.y);
    });
  }

  it('is passed by going through all six', () => {
    const battle = threaded(0);
    expect([battle.state.hasPassedDare, eventsOf(battle, 'dareStep').length]).toEqual([true, 6]);
  });

  it('is failed by going round one, even untouched', () => {
    const battle = threaded(2);
    expect([battle.state.hasPassedDare, eventsOf(battle, 'dareStep').length]).toEqual([false, 0]);
  });
});
