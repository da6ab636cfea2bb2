import { describe, expect, it } from 'vitest';
import { FULL_TILT, NO_INPUT } from '../../../../game/core/input-frame';
import { BULLET_SHAPE } from '../../../../game/run/bullet-shapes';
import { hidingPlace } from '../../../../game/run/descent/content/minder/dare';
import { squareAt } from '../../../../game/run/descent/content/minder/hopscotch';
import { MINDER_BOSS } from '../../../../game/run/descent/content/minder/minder';
import { setDare } from '../../../../game/run/descent/rules/dares';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { setupWith, step, until } from '../../../support/descent';

const BEAT_TICKS = 24;
const GAMES = MINDER_BOSS.phases.flatMap(({ movements }) => movements);

function playing(game, seed = 1) {
  const setup = { kind: 'boss', enemyId: 'minder', act: 1, difficulty: 6, maxHp: 999, seed };
  const battle = { ...createBattle(setupWith(setup)), log: [] };
  battle.state.nextWave = battle.repertoire.findIndex(({ id }) => id === `minder-${game}`);
  if (game === 'hide') setDare(battle);
  return until(battle, 'dodge');
}

/** Plays a wave out, with only the bullets of one shape left in it. */
function playOut(battle, shape, inputAt) {
  const { bullets } = battle.state;
  while (battle.state.step.kind === 'dodge') {
    for (let index = bullets.count - 1; index >= 0; index--)
      if (bullets.shape[index] !== shape) bullets.remove(index);
    step(battle, inputAt(battle.state));
  }
  return battle.state;
}

const fidget = ({ tick }) => ({ ...NO_INPUT, x: tick % 2 ? FULL_TILT : -FULL_TILT });
const freeze = () => NO_INPUT;

describe.each(GAMES)('$name', ({ id, score, beats }) => {
  it('keeps its notes on half beats, within its length', () => {
    for (const [beat] of score) expect([(beat * 2) % 1, beat < beats]).toEqual([0, true]);
  });

  it('hits a soul that keeps still, or to a corner, more than once', () => {
    for (const [x, y] of [
      [0, 0],
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]) {
      const battle = playing(id.replace('minder-', ''));
      until(battle, 'choose', () => ({ ...NO_INPUT, x: x * FULL_TILT, y: y * FULL_TILT }));
      expect(battle.state.wave.hits, `holding ${x}, ${y}`).toBeGreaterThan(1);
    }
  });
});

it('leaves one square of hopscotch clear, next to the soul’s', () => {
  for (const seed of [1, 2, 3]) {
    const { bullets } = step(playing('hopscotch', seed), NO_INPUT, 2).state;
    const struck = new Set(
      Array.from(bullets.column('x'), (x, index) => {
        const square = squareAt({ x, y: bullets.y[index] });
        return `${square.x},${square.y}`;
      }),
    );
    expect([struck.size, struck.has('0,0')]).toEqual([8, true]);
    expect(['1,0', '-1,0', '0,1', '0,-1'].filter((each) => !struck.has(each))).toHaveLength(1);
  }
});

it('turns the roundabout one way, and then the other', () => {
  const battle = playing('roundabout');
  battle.state.soul.recoveryTicks = 999;
  const [early, late] = [6, 12].map(
    (beats) => step(battle, NO_INPUT, beats * BEAT_TICKS).state.ground.spin,
  );
  expect(Math.abs(early)).toBeGreaterThan(0.5);
  expect(late).toBeCloseTo(-early);
});

it('glares at a soul that moves, and yawns over one that does not', () => {
  const hits = (game, shape) =>
    [fidget, freeze].map((inputAt) => playOut(playing(game), shape, inputAt).wave.hits > 0);
  expect(hits('statues', BULLET_SHAPE.halt)).toEqual([true, false]);
  expect(hits('lullaby', BULLET_SHAPE.rush)).toEqual([false, true]);
});

describe('Hide and Seek', () => {
  const passes = (inputAt) => playOut(playing('hide'), null, inputAt).hasPassedDare;
  const hiding = (inputAt) => (state) => {
    Object.assign(
      state.soul,
      hidingPlace(state.wave, Math.floor(state.wave.clock / BEAT_TICKS / 6)),
    );
    return inputAt(state);
  };

  it('is won by keeping still behind each toy', () => {
    expect(passes(hiding(freeze))).toBe(true);
  });

  it('is lost in the open, or by fidgeting', () => {
    expect([passes(freeze), passes(hiding(fidget))]).toEqual([false, false]);
  });
});
