import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../game/core/input-frame';
import { BUTTON } from '../../../game/run/fight';
import { stepFight } from '../../../game/run/rules/step-fight';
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
} from '../../support/run';

const UP = { ...NO_INPUT, y: 127 };
const SHIFTED = { weight: 'hurdles', rails: 'conveyor', guard: 'last-watch', twin: 'double-act' };
const under = (shift, options) => inDrill(SHIFTED[shift], options);

describe('focus and graze', () => {
  it.each([
    ['a held button', { ...RIGHT, held: BUTTON.focus }],
    ['a light push', { ...NO_INPUT, x: 63 }],
  ])('%s halves the speed, and shows it', (_, input) => {
    const fight = inWave();
    runQuietly(fight, 60, input);
    expect(fight.state.soul).toMatchObject({ x: expect.closeTo(3.5, 1), isFocused: true });
  });

  it.each([
    [0.5, 1],
    [0.6, 0],
  ])('a bullet passing at %f grazes %i time(s)', (y, grazes) => {
    const fight = inWave();
    addBullet(fight, { x: -2, y, speed: 3 });
    runQuietly(fight, 90);
    expect(fight.state).toMatchObject({ grazes, score: grazes * 10, playerHp: 34 });
  });
});

it('hit-stop freezes everything, and keeps a press for after it', () => {
  const fight = inWave({ playerId: 'blaster' });
  addBullet(fight);
  runQuietly(fight, 1);
  const frozen = seeds(4).flatMap((tick) => [
    ...stepFight(fight, tick === 0 ? { ...PRESS, x: 127 } : RIGHT),
  ]);
  expect([frozen, fight.state.soul.x]).toEqual([[], 0]);
  expect(kindsOf(stepFight(fight, NO_INPUT))).toContain('effectBegan');
});

it('a new shift waits on its hint, once, and is then cued', () => {
  const fight = inWave({
    drill: { patternIds: ['hurdles'], phase: 1 },
    newShifts: ['weight'],
    immortal: true,
  });
  run(fight, 600);
  expect(fight.state.step.kind).toBe('lesson');
  run(fight, 1, PRESS);
  const steps = new Set(seeds(900).map(() => run(fight, 1) && fight.state.step.kind));
  expect(steps).toEqual(new Set(['cue', 'dodge']));
  expect(fight.state.turn).toBeGreaterThan(1);
});

it('Weight jumps higher the longer it is held, and comes back down', () => {
  const [tap, hold] = [3, 26].map((ticks) => {
    const fight = under('weight');
    const heights = seeds(70).map(
      (tick) => runQuietly(fight, 1, tick < ticks ? UP : NO_INPUT) && fight.state.soul.y + 3.25,
    );
    expect(heights.at(-1)).toBe(0);
    return Math.max(...heights);
  });
  expect(tap).toBeLessThan(1);
  expect(hold).toBeGreaterThan(2.8);
});

it('Rails hops one lane a press, and no further than the last', () => {
  const fight = under('rails');
  const lanes = [-127, 127, 127, 127].map((y) => {
    runQuietly(fight, 2, { ...NO_INPUT, y });
    runQuietly(fight, 8);
    return fight.state.soul.y;
  });
  expect(lanes).toEqual([-2, 0, 2, 2].map((y) => expect.closeTo(y)));
});

describe('Guard', () => {
  it.each([
    [UP, 'blocked'],
    [RIGHT, 'hit'],
  ])('holds the soul still, and stops only what it faces (%#)', (input, outcome) => {
    const fight = under('guard');
    addBullet(fight, { y: 3, heading: -Math.PI / 2, speed: 5 });
    expect(kindsOf(runQuietly(fight, 50, input))).toContain(outcome);
    expect(fight.state.soul).toMatchObject({ x: 0, y: 0 });
  });

  it('turns to the newer of two held keys, and stays there', () => {
    const fight = under('guard');
    runQuietly(fight, 2, RIGHT);
    for (const _ of seeds(5)) {
      runQuietly(fight, 1, { ...RIGHT, y: 127 });
      expect(fight.state.soul).toMatchObject({ headingX: 0, headingY: 1 });
    }
    runQuietly(fight, 2, UP);
    runQuietly(fight, 2, { ...RIGHT, y: 127 });
    expect(fight.state.soul).toMatchObject({ headingX: 1, headingY: 0 });
  });

  it.each([
    ['little', 'blocked'],
    ['sentry', 'hit'],
  ])("lets %s's shield linger or not", (playerId, outcome) => {
    const fight = under('guard', { playerId });
    addBullet(fight, { x: 1.6, heading: Math.PI, speed: 5 });
    expect(kindsOf(runQuietly(fight, 30, UP))).toContain(outcome);
  });
});

it('Twin is hurt through its mirror image', () => {
  const fight = under('twin');
  addBullet(fight, { x: 2 });
  expect(runQuietly(fight, 1)).toMatchObject([{ kind: 'hit', at: { x: 2, y: 0 } }]);
});

describe.each(Object.keys(SHIFTED))('under %s', (shift) => {
  it.each(['rift', 'phase', 'red-echo'])("%s's special saves it from a hit", (playerId) => {
    const fight = under(shift, { playerId });
    addBullet(fight, { x: fight.state.soul.x - 0.1, radius: 0.3 });
    expect(kindsOf(runQuietly(fight, 9, PRESS))).not.toContain('hit');
  });
});

it.each([
  ['rails', 2.7],
  ['guard', 0],
])('under %s a dash goes %f along, and never across', (shift, x) => {
  const fight = under(shift, { playerId: 'rift' });
  runQuietly(fight, 1, { ...PRESS, x: 127, y: 40 });
  runQuietly(fight, 8);
  expect(fight.state.soul).toMatchObject({ x: expect.closeTo(x), y: 0 });
});
