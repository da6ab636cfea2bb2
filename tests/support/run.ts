import { NO_ASSISTS } from '../../game/core/assists';
import { NO_INPUT } from '../../game/core/input-frame';
import { BULLET_SHAPE } from '../../game/run/bullet-shapes';
import { fighterById } from '../../game/run/content/fighters/roster';
import { waveTicks } from '../../game/run/difficulty';
import { stepFight } from '../../game/run/rules/step-fight';
import { acceptsStrike, cursorAt, gradeAt } from '../../game/run/rules/timing';
import { NO_RANKS } from '../../game/run/rules/upgrades';
import { CONTENT, createFight } from '../../game/run/simulation/create-fight';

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
export function fightOf({ plain = false, ...options } = {}) {
  const setup = setupOf(options);
  const stripped = (id) => {
    const fighter = fighterById(id);
    const { name, power, describe } = fighter.special;
    return plain && id === setup.playerId
      ? { ...fighter, special: { name, power, describe } }
      : fighter;
  };
  return createFight(setup, { ...CONTENT, fighterById: stripped });
}

/** Steps, and gives every event on the way. Hit-stop is waited out, and does not count. */
export function run(fight, ticks, input = NO_INPUT) {
  return Array.from({ length: ticks }, () => {
    while (fight.state.hitStop > 0) stepFight(fight, NO_INPUT);
    return [...stepFight(fight, input)];
  }).flat();
}

/** Steps with the enemy holding fire, so that only the test's own bullets fly. */
export function runQuietly(fight, ticks, input = NO_INPUT) {
  return Array.from({ length: ticks }, () => {
    fight.state.wave.patterns = [];
    return run(fight, 1, input);
  }).flat();
}

export function inWave(options = {}) {
  const fight = fightOf(options);
  run(fight, 1, PRESS);
  return fight;
}

export function finishWave(fight, input = NO_INPUT) {
  return runQuietly(fight, waveTicks(fight.setup.difficulty) - fight.state.stepTick, input);
}

export function aiming(options = {}) {
  const fight = inWave(options);
  finishWave(fight);
  return fight;
}

export function nextWave(fight) {
  if (fight.state.step.kind === 'dodge') finishWave(fight);
  if (fight.state.step.kind === 'aim') strikeFor(fight, 'miss');
  while (fight.state.step.kind !== 'dodge') run(fight, 1);
}

/** Waits for the cursor to reach a grade, presses, and gives the result. */
export function strikeFor(fight, grade) {
  const isDue = (tick) => acceptsStrike(tick) && gradeAt(fight, cursorAt(fight, tick)) === grade;
  while (!isDue(fight.state.stepTick + 1)) run(fight, 1);
  return run(fight, 1, PRESS).find(({ kind }) => kind === 'struck').result;
}

export function addBullet(fight, shot = {}) {
  const { x, y } = fight.state.soul;
  fight.state.bullets.add({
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
export function takeHit(fight) {
  const before = fight.state.playerHp;
  fight.state.soul.recoveryTicks = 0;
  addBullet(fight);
  runQuietly(fight, 1);
  return before - fight.state.playerHp;
}

/** How many ticks a bullet can rest on the soul before it hurts. */
export function safeTicks(fight) {
  for (let ticks = 0; ; ticks++) {
    fight.state.bullets.clear();
    addBullet(fight);
    if (runQuietly(fight, 1).some(({ kind }) => kind === 'hit')) return ticks;
  }
}

/** Every volley of one wave, each as the list of its bullets when they were announced. */
export function volleysOf(fight) {
  const { state } = fight;
  const volleys = [];
  while (state.step.kind === 'dodge') {
    state.bullets.clear();
    run(fight, 1);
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
  const fight = inWave({ drill: { patternIds: [patternId], phase: 1 }, ...options });
  while (fight.state.step.kind !== 'dodge') run(fight, 1);
  return fight;
}

export const kindsOf = (events) => events.map(({ kind }) => kind);
