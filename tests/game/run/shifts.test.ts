import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../game/core/input-frame';
import { BUTTON } from '../../../game/run/battle-state';
import { stepBattle } from '../../../game/run/rules/step-battle';
import {
  addBullet,
  inDrill,
  inWave,
  kindsOf,
  PRESS,
  RIGHT,
  run,
  runQuietly,
  seeds,
} from '../../support/battle';

const UP = { ...NO_INPUT, y: 127 };
const SHIFTED = { weight: 'hurdles', rails: 'conveyor', guard: 'last-watch', twin: 'double-act' };
const under = (shift, options) => inDrill(SHIFTED[shift], options);

describe('focus and graze', () => {
  it.each([
    ['a held button', { ...RIGHT, held: BUTTON.focus }],
    ['a light push', { ...NO_INPUT, x: 63 }],
  ])('%s halves the speed, and shows it', (_, input) => {
    const battle = inWave();
    runQuietly(battle, 60, input);
    expect(battle.state.soul).toMatchObject({ x: expect.closeTo(3.5, 1), isFocused: true });
  });

  it.each([
    [0.5, 1],
    [0.6, 0],
  ])('a bullet passing at %f grazes %i time(s)', (y, grazes) => {
    const battle = inWave();
    addBullet(battle, { x: -2, y, speed: 3 });
    runQuietly(battle, 90);
    expect(battle.state).toMatchObject({ grazes, score: grazes * 10, playerHp: 34 });
  });
});

it('hit-stop freezes everything, and keeps a press for after it', () => {
  const battle = inWave({ playerId: 'blaster' });
  addBullet(battle);
  runQuietly(battle, 1);
  const frozen = seeds(4).flatMap((tick) => [
    ...stepBattle(battle, tick === 0 ? { ...PRESS, x: 127 } : RIGHT),
  ]);
  expect([frozen, battle.state.soul.x]).toEqual([[], 0]);
  expect(kindsOf(stepBattle(battle, NO_INPUT))).toContain('effectBegan');
});

it('a new shift waits on its hint, once, and is then cued', () => {
  const battle = inWave({
    drill: { patternIds: ['hurdles'], phase: 1 },
    newShifts: ['weight'],
    immortal: true,
  });
  run(battle, 600);
  expect(battle.state.step.kind).toBe('lesson');
  run(battle, 1, PRESS);
  const steps = new Set(seeds(900).map(() => run(battle, 1) && battle.state.step.kind));
  expect(steps).toEqual(new Set(['cue', 'dodge']));
  expect(battle.state.turn).toBeGreaterThan(1);
});

it('Weight jumps higher the longer it is held, and comes back down', () => {
  const [tap, hold] = [3, 26].map((ticks) => {
    const battle = under('weight');
    const heights = seeds(70).map(
      (tick) => runQuietly(battle, 1, tick < ticks ? UP : NO_INPUT) && battle.state.soul.y + 3.25,
    );
    expect(heights.at(-1)).toBe(0);
    return Math.max(...heights);
  });
  expect(tap).toBeLessThan(1);
  expect(hold).toBeGreaterThan(2.8);
});

it('Rails hops one lane a press, and no further than the last', () => {
  const battle = under('rails');
  const lanes = [-127, 127, 127, 127].map((y) => {
    runQuietly(battle, 2, { ...NO_INPUT, y });
    runQuietly(battle, 8);
    return battle.state.soul.y;
  });
  expect(lanes).toEqual([-2, 0, 2, 2].map((y) => expect.closeTo(y)));
});

describe('Guard', () => {
  it.each([
    [UP, 'blocked'],
    [RIGHT, 'hit'],
  ])('holds the soul still, and stops only what it faces (%#)', (input, outcome) => {
    const battle = under('guard');
    addBullet(battle, { y: 3, heading: -Math.PI / 2, speed: 5 });
    expect(kindsOf(runQuietly(battle, 50, input))).toContain(outcome);
    expect(battle.state.soul).toMatchObject({ x: 0, y: 0 });
  });

  it('turns to the newer of two held keys, and stays there', () => {
    const battle = under('guard');
    runQuietly(battle, 2, RIGHT);
    for (const _ of seeds(5)) {
      runQuietly(battle, 1, { ...RIGHT, y: 127 });
      expect(battle.state.soul).toMatchObject({ headingX: 0, headingY: 1 });
    }
    runQuietly(battle, 2, UP);
    runQuietly(battle, 2, { ...RIGHT, y: 127 });
    expect(battle.state.soul).toMatchObject({ headingX: 1, headingY: 0 });
  });

  it.each([
    ['little', 'blocked'],
    ['sentry', 'hit'],
  ])("lets %s's shield linger or not", (playerId, outcome) => {
    const battle = under('guard', { playerId });
    addBullet(battle, { x: 1.6, heading: Math.PI, speed: 5 });
    expect(kindsOf(runQuietly(battle, 30, UP))).toContain(outcome);
  });
});

it('Twin is hurt through its mirror image', () => {
  const battle = under('twin');
  addBullet(battle, { x: 2 });
  expect(runQuietly(battle, 1)).toMatchObject([{ kind: 'hit', at: { x: 2, y: 0 } }]);
});

describe.each(Object.keys(SHIFTED))('under %s', (shift) => {
  it.each(['rift', 'phase', 'red-echo'])("%s's special saves it from a hit", (playerId) => {
    const battle = under(shift, { playerId });
    addBullet(battle, { x: battle.state.soul.x - 0.1, radius: 0.3 });
    expect(kindsOf(runQuietly(battle, 9, PRESS))).not.toContain('hit');
  });
});

it.each([
  ['rails', 2.7],
  ['guard', 0],
])('under %s a dash goes %f along, and never across', (shift, x) => {
  const battle = under(shift, { playerId: 'rift' });
  runQuietly(battle, 1, { ...PRESS, x: 127, y: 40 });
  runQuietly(battle, 8);
  expect(battle.state.soul).toMatchObject({ x: expect.closeTo(x), y: 0 });
});
