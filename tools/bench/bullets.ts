import { getHeapStatistics } from 'node:v8';
import { NO_INPUT } from '../../game/core/input-frame';
import { Random } from '../../game/core/random';
import { ARENA } from '../../game/run/arena';
import { BULLET_SHAPE } from '../../game/run/bullet-shapes';
import { BUTTON } from '../../game/run/fight';
import { PLAIN_ENTRANT } from '../../game/run/progress/training';
import { stepFight } from '../../game/run/rules/step-fight';
import { createFight } from '../../game/run/simulation/create-fight';
import { type Measurement, median } from '../support/report';

const TICKS = 200;
const ROUNDS = 25;
/** Bullets fill the arena but for one lane. Those along its edges graze the soul, and none hits. */
const LANE_HALF_WIDTH = 0.3;
/** Slow enough that all are still in the arena at the end. */
const SPEED = 0.12;

interface Contender {
  tick(): void;
  check(): void;
}

function places(count: number) {
  const random = new Random(1);
  return Array.from({ length: count }, () => ({
    x: random.spread(ARENA.halfWidth - 0.5),
    y: random.pick([-1, 1]) * random.between(LANE_HALF_WIDTH, ARENA.halfHeight),
    heading: random.pick([0, Math.PI]),
  }));
}

function realWave(count: number): Contender {
  const fight = createFight({ ...PLAIN_ENTRANT, seed: 1, difficulty: 1, enemyId: 'blade' });
  const { state } = fight;
  stepFight(fight, { ...NO_INPUT, pressed: BUTTON.act });
  state.wave = { ...state.wave, patterns: [] };
  for (const place of places(count))
    state.bullets.add({ ...place, shape: BULLET_SHAPE.orb, speed: SPEED, warningTicks: 0 });
  return {
    tick: () => void stepFight(fight, NO_INPUT),
    check() {
      if (state.bullets.count < count || state.wave.hits > 0 || state.grazes === 0)
        throw new Error('The wave was not the one meant');
    },
  };
}

function bareLoop(count: number): Contender {
  const all = places(count);
  const [x, y] = [
    Float64Array.from(all, (place) => place.x),
    Float64Array.from(all, (place) => place.y),
  ];
  const [vx, vy] = [
    Float64Array.from(all, ({ heading }) => (Math.cos(heading) * SPEED) / 60),
    new Float64Array(count),
  ];
  const tally = { near: 0 };
  return {
    tick: () => moveAndTest(x, y, vx, vy, tally),
    check() {
      if (tally.near === 0) throw new Error('The bare loop tested nothing');
    },
  };
}

function moveAndTest(
  x: Float64Array,
  y: Float64Array,
  vx: Float64Array,
  vy: Float64Array,
  tally: { near: number },
): void {
  for (let index = 0; index < x.length; index++) {
    x[index] += vx[index];
    y[index] += vy[index];
    if (x[index] * x[index] + y[index] * y[index] < 0.3) tally.near++;
  }
}

function runTicks(contender: Contender): { microseconds: number; bytes: number } {
  const heapBefore = getHeapStatistics().used_heap_size;
  const startedAt = performance.now();
  for (let tick = 0; tick < TICKS; tick++) contender.tick();
  const microseconds = ((performance.now() - startedAt) * 1000) / TICKS;
  const bytes = (getHeapStatistics().used_heap_size - heapBefore) / TICKS;
  contender.check();
  return { microseconds, bytes };
}

export function measureBullets(): Measurement[] {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    bare: runTicks(bareLoop(10_000)),
    few: runTicks(realWave(1000)),
    many: runTicks(realWave(10_000)),
  }));
  const typical = (name: 'bare' | 'few' | 'many', figure: 'microseconds' | 'bytes') =>
    // A round in which the collector ran says nothing about what was allocated.
    median(rounds.map((round) => round[name][figure]).filter((value) => value >= 0));
  const [bare, few, many] = [
    typical('bare', 'microseconds'),
    typical('few', 'microseconds'),
    typical('many', 'microseconds'),
  ];
  const [fewBytes, manyBytes] = [typical('few', 'bytes'), typical('many', 'bytes')];
  return [
    {
      name: '10,000 bullets, × bare loop',
      value: many / bare,
      atMost: 3,
      detail: `${many.toFixed(1)} against ${bare.toFixed(1)} µs a tick`,
    },
    {
      name: 'Cost a bullet, 10,000 over 1,000',
      value: many / 10 / few,
      atMost: 1.25,
      detail: `${few.toFixed(1)} µs for 1,000`,
    },
    {
      name: 'Bytes a tick for each added bullet',
      value: Math.max(0, manyBytes - fewBytes) / 9000,
      atMost: 0.5,
      detail: `${fewBytes.toFixed(0)} and ${manyBytes.toFixed(0)} bytes a tick; the smallest object is 12`,
    },
  ];
}
