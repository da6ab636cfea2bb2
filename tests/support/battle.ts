import { NO_ASSISTS } from '../../game/core/assists';
import { NO_INPUT } from '../../game/core/input-frame';
import { BULLET_SHAPE } from '../../game/run/bullet-shapes';
import { fighterById } from '../../game/run/content/fighters/roster';
import { waveTicks } from '../../game/run/difficulty';
import { stepBattle } from '../../game/run/rules/step-battle';
import { acceptsStrike, cursorAt, gradeAt } from '../../game/run/rules/timing';
import { NO_RANKS } from '../../game/run/rules/upgrades';
import { CONTENT, createBattle } from '../../game/run/simulation/create-battle';

export const PRESS = { ...NO_INPUT, held: 1, pressed: 1 };
export const HOLD = { ...NO_INPUT, held: 1 };
export const RIGHT = { ...NO_INPUT, x: 127 };

export function setupOf({ ranks = {}, assists = {}, ...rest } = {}) {
  return {
    seed: 1,
    difficulty: 1,
    playerId: 'sentry',
    enemyId: 'rift',
    ...rest,
    ranks: { ...NO_RANKS, ...ranks },
    assists: { ...NO_ASSISTS, ...assists },
  };
}

/** A battle at its intro. With `plain`, the player's fighter has lost its special. */
export function battleOf({ plain = false, ...options } = {}) {
  const setup = setupOf(options);
  const stripped = (id) => {
    const fighter = fighterById(id);
    const { name, power, describe } = fighter.special;
    return plain && id === setup.playerId
      ? { ...fighter, special: { name, power, describe } }
      : fighter;
  };
  return createBattle(setup, { ...CONTENT, fighterById: stripped });
}

/** Steps, and gives every event on the way. Hit-stop is waited out, and does not count. */
export function run(battle, ticks, input = NO_INPUT) {
  return Array.from({ length: ticks }, () => {
    while (battle.state.hitStop > 0) stepBattle(battle, NO_INPUT);
    return [...stepBattle(battle, input)];
  }).flat();
}

/** Steps with the enemy holding fire, so that only the test's own bullets fly. */
export function runQuietly(battle, ticks, input = NO_INPUT) {
  return Array.from({ length: ticks }, () => {
    battle.state.wave.patterns = [];
    return run(battle, 1, input);
  }).flat();
}

export function inWave(options = {}) {
  const battle = battleOf(options);
  run(battle, 1, PRESS);
  return battle;
}

export function finishWave(battle, input = NO_INPUT) {
  return runQuietly(battle, waveTicks(battle.setup.difficulty) - battle.state.stepTick, input);
}

export function aiming(options = {}) {
  const battle = inWave(options);
  finishWave(battle);
  return battle;
}

export function nextWave(battle) {
  if (battle.state.step.kind === 'dodge') finishWave(battle);
  if (battle.state.step.kind === 'aim') strikeFor(battle, 'miss');
  while (battle.state.step.kind !== 'dodge') run(battle, 1);
}

/** Waits for the cursor to reach a grade, presses, and gives the result. */
export function strikeFor(battle, grade) {
  const isDue = (tick) => acceptsStrike(tick) && gradeAt(battle, cursorAt(battle, tick)) === grade;
  while (!isDue(battle.state.stepTick + 1)) run(battle, 1);
  return run(battle, 1, PRESS).find(({ kind }) => kind === 'struck').result;
}

export function addBullet(battle, shot = {}) {
  const { x, y } = battle.state.soul;
  battle.state.bullets.add({
    x,
    y,
    shape: BULLET_SHAPE.orb,
    heading: 0,
    speed: 0,
    warningTicks: 0,
    ...shot,
  });
}

/** Lands one bullet on the soul, and gives the HP that it cost. */
export function takeHit(battle) {
  const before = battle.state.playerHp;
  battle.state.soul.recoveryTicks = 0;
  addBullet(battle);
  runQuietly(battle, 1);
  return before - battle.state.playerHp;
}

/** How many ticks a bullet can rest on the soul before it hurts. */
export function safeTicks(battle) {
  for (let ticks = 0; ; ticks++) {
    battle.state.bullets.clear();
    addBullet(battle);
    if (runQuietly(battle, 1).some(({ kind }) => kind === 'hit')) return ticks;
  }
}

/** Every volley of one wave, each as the list of its bullets when they were announced. */
export function volleysOf(battle) {
  const { state } = battle;
  const volleys = [];
  while (state.step.kind === 'dodge') {
    state.bullets.clear();
    run(battle, 1);
    const { count, x, y, facingX, facingY, vx, vy, pace, shape, warning } = state.bullets;
    const bullets = Array.from({ length: count }, (_, at) => ({
      x: x[at],
      y: y[at],
      facingX: facingX[at],
      facingY: facingY[at],
      speed: Math.hypot(vx[at], vy[at]) * pace * 60,
      shape: shape[at],
      warning: warning[at],
    }));
    if (count > 0) volleys.push(bullets);
  }
  return volleys;
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const shareOf = (items, test) => items.filter(test).length / items.length;

/** At the first tick of a pattern's wave. */
export function inDrill(patternId, options = {}) {
  const battle = inWave({ drill: { patternIds: [patternId], phase: 1 }, ...options });
  while (battle.state.step.kind !== 'dodge') run(battle, 1);
  return battle;
}

export const kindsOf = (events) => events.map(({ kind }) => kind);
