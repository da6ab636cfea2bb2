import { expect, test } from 'vitest';
import { NO_INPUT } from '../../../../game/core/input-frame';
import { quickSine, TAU } from '../../../../game/core/maths';
import { SIZE_LIMIT_BYTES } from '../../../../game/profile/shelf';
import { solve } from '../../../../game/run/bots/solver';
import { tryOut } from '../../../../game/run/bulletml/try-out';
import { importedSetup, PLAIN_ENTRANT } from '../../../../game/run/progress/training';
import { openTrack, parseReplay } from '../../../../game/run/replay/replay';
import { verifyReplay } from '../../../../game/run/replay/verify';
import { copyState } from '../../../../game/run/simulation/clone';
import { createFight } from '../../../../game/run/simulation/create-fight';
import { renderStateOf } from '../../../../game/run/simulation/render-state';
import { RUN_SIMULATION } from '../../../../game/run/simulation/simulation';
import { recordReplay } from '../../../../tools/support/record-replay';
import { fire, pattern, repeat, tag, wait } from '../../../support/bulletml';
import { PRESS, RIGHT, run } from '../../../support/run';

import { fixture } from '../../../support/saves';

const setupOf = (source, changes = {}) =>
  importedSetup(PLAIN_ENTRANT, { ...tryOut('p.xml', source, 0.5).imported, ...changes }, 1);
const going = (degrees, speed = 1) => tag('direction', degrees, 'absolute') + tag('speed', speed);
const curling = `<action><changeDirection>${tag('direction', 3, 'sequence')}<term>300</term></changeDirection></action>`;
const SWIRL = pattern(
  repeat(
    20,
    fire(going('$rand * 360'), `${curling}<action>${wait(20)}${fire()}</action>`) + wait(5),
  ),
);

function inWave(setup) {
  const fight = createFight(setup);
  while (fight.state.step.kind !== 'dodge') run(fight, 1, PRESS);
  return fight;
}

function velocities({ state: { bullets } }) {
  const pixels = (units) => Math.round(units * 40 * 1000) / 1000 + 0;
  return Array.from({ length: bullets.count }, (_, index) => [
    pixels(bullets.vx[index]),
    pixels(bullets.vy[index]),
  ]);
}

test('the quick sine is within 1e-7', () => {
  for (let turns = -3; turns < 3; turns += 0.0013)
    expect(Math.abs(quickSine(turns) - Math.sin(turns * TAU))).toBeLessThan(1e-7);
});

test.each([
  ['vertical', { x: 0, y: -2 }, [0, -1]],
  ['horizontal', { x: -3, y: 0 }, [-1, 0]],
])('a %s pattern faces the soul, and 0 degrees is up', (type, soul, aimed) => {
  const fight = inWave(setupOf(pattern(fire() + fire(going(0)) + fire(going(90, 2)), '', type)));
  run(fight, 1);
  expect(fight.state.soul).toMatchObject(soul);
  expect(velocities(fight)).toEqual([aimed, [0, 1], [2, 0]]);
});

test('a positive vertical accel is downward, and a scripted bullet may leave and come back', () => {
  const falling = `<action><accel>${tag('vertical', 6)}${tag('horizontal', 0.5)}<term>120</term></accel></action>`;
  const fight = inWave(setupOf(pattern(fire(going(0, 3), falling) + wait(999))));
  run(fight, 60);
  expect(fight.state.bullets.y[0]).toBeGreaterThan(4);
  run(fight, 65);
  expect(velocities(fight)).toEqual([[0.5, -3]]);
});

test('a scripted bullet goes once it has strayed 120 pixels, and none flies above 40 a tick', () => {
  const fight = inWave(
    setupOf(pattern(fire(going(90, 1e9), `<action>${wait(99)}</action>`) + wait(999))),
  );
  run(fight, 8);
  expect(velocities(fight)).toEqual([[40, 0]]);
  run(fight, 3);
  expect(velocities(fight)).toEqual([]);
});

test('a bullet that wakes in the tick in which it strays still fires', () => {
  const parting = `<action>${wait(8)}${fire(going(270, 3))}${wait(99)}</action>`;
  const fight = inWave(setupOf(pattern(fire(going(90, 40), parting) + wait(999))));
  run(fight, 12);
  expect(velocities(fight)).toEqual([[-3, 0]]);
});

test('the rest before a loop begins in the tick after the last bullet strays', () => {
  const fight = inWave(setupOf(pattern(fire(going(90, 5), `<action>${wait(200)}</action>`))));
  run(fight, 102);
  expect(fight.state.bullets.nextId).toBe(1);
  run(fight, 1);
  expect(fight.state.bullets.nextId).toBe(2);
});

test('bullets that wake together each follow their own script, while others vanish', () => {
  const after = (order) => `<action>${wait(3)}${order}</action>`;
  const speedUp = (speed) => `<changeSpeed>${tag('speed', speed)}<term>2</term></changeSpeed>`;
  const pair = (speed) =>
    fire(going(90, 0), after(`${fire(going(270, speed))}<vanish/>`)) +
    fire(going(90, 0), after(speedUp(speed)));
  const fight = inWave(setupOf(pattern(pair(1) + pair(2) + pair(3) + wait(999))));
  run(fight, 10);
  const speeds = velocities(fight).map(([rightward]) => rightward);
  expect(speeds.sort((a, b) => a - b)).toEqual([-3, -2, -1, 1, 2, 3]);
});

test('it loops once every script has ended, and a long one makes a long wave', () => {
  const fight = inWave(setupOf(pattern(fire(going(90, 0), `<action>${wait(100)}</action>`))));
  run(fight, 130);
  expect(fight.state.bullets.nextId).toBe(1);
  run(fight, 20);
  expect(fight.state.bullets.nextId).toBe(2);
  expect(setupOf(pattern(wait(1200))).drill.imported.waveTicks).toBe(1201 + 180);
});

test('a mistake in play clears the arena and is shown, and the game goes on', () => {
  const source = pattern(fire(going(90, 0)) + wait(9) + wait('1 / $rank'));
  const fight = inWave(setupOf(source, { rank: 0 }));
  run(fight, 12);
  expect(fight.state.bullets.count).toBe(0);
  expect(renderStateOf(fight).waveRule).toBe(
    'p.xml, line 2: “1 / $rank” divides by zero at rank 0.',
  );
  expect(run(fight, 600)).toContainEqual({ kind: 'waveEnded', hits: 0 });
  expect(solve(fight.setup)).toBeNull();
});

test('a copy plays on exactly as its original does, and apart from it', () => {
  const setup = setupOf(SWIRL);
  const [original, copy] = [inWave(setup), createFight(setup)];
  run(original, 40);
  copyState(original.state, copy.state);
  for (const fight of [original, copy]) run(fight, 150, RIGHT);
  expect(original.state.bullets.nextId).toBeGreaterThanOrEqual(40);
  expect(RUN_SIMULATION.hash(copy)).toBe(RUN_SIMULATION.hash(original));
});

test('the solver finds a way past aimed shots, and none through a closed ring', () => {
  const ring = repeat(360, fire(tag('direction', 1, 'sequence') + tag('speed', 4)));
  expect(solve(setupOf(SWIRL, { waveTicks: 200 }))).not.toBeNull();
  expect(solve(setupOf(pattern(ring + wait(999)), { waveTicks: 90 }))).toBeNull();
});

function replayOf(setup, ticks) {
  const inputAt = (tick) => (tick === 0 ? PRESS : tick % 90 < 30 ? RIGHT : NO_INPUT);
  const inputs = Array.from({ length: ticks }, (_, tick) => inputAt(tick));
  const text = JSON.stringify(recordReplay(setup, () => inputs));
  const { replay } = parseReplay(text);
  return { text, verdict: verifyReplay(replay), reader: openTrack(replay).reader };
}

test('its replay verifies and can be watched, without the file', () => {
  const { verdict, reader } = replayOf(setupOf(SWIRL), 250);
  expect(verdict).toEqual({ kind: 'verified' });
  expect(reader.renderStates[250].waveName).toBe('p');
});

test('a stored replay of an imported pattern still verifies', () => {
  const { replay } = parseReplay(fixture('replay-v1-imported.json'));
  expect(verifyReplay(replay)).toEqual({ kind: 'verified' });
});

test('the replay of a very thick pattern is cut short, and still verifies', () => {
  const thick = pattern(repeat(2000, fire(going('$rand * 360', '1 + $rand'), curling)) + wait(999));
  const { text, verdict, reader } = replayOf(setupOf(thick), 260);
  expect(verdict).toEqual({ kind: 'verified' });
  expect(reader.lastTick).toBe(180);
  expect(text.length).toBeLessThan(SIZE_LIMIT_BYTES - 1024 * 1024);
});
