import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweepTouches } from '../../../game/core/geometry';
import { hashData } from '../../../game/core/hash';
import { quantiseAxis, steering } from '../../../game/core/input-frame';
import { framesOf, logInput } from '../../../game/core/input-log';
import { atan2, cos, sin } from '../../../game/core/maths';
import { Random } from '../../../game/core/random';

const real = (reach) => fc.integer({ min: -1e6, max: 1e6 }).map((value) => (value * reach) / 1e6);
const point = fc.record({ x: real(2), y: real(2) });

describe('portable maths', () => {
  it('agrees with the engine on sine and cosine', () => {
    fc.assert(
      fc.property(real(100), (angle) => {
        expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
        expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
      }),
    );
  });

  it('agrees with the engine on atan2', () => {
    fc.assert(
      fc.property(point, ({ x, y }) => {
        expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 12);
      }),
    );
  });
});

describe('Random', () => {
  it('repeats for a seed and differs between seeds', () => {
    expect(new Random(5).fraction()).toBe(new Random(5).fraction());
    expect(new Random(5).fraction()).not.toBe(new Random(6).fraction());
  });

  it('is even', () => {
    const random = new Random(1);
    const counts = Array(10).fill(0);
    for (let draw = 0; draw < 50_000; draw++) counts[random.index(10)]++;
    for (const count of counts) expect(Math.abs(count - 5000)).toBeLessThan(250);
  });

  it('refuses to pick from nothing', () => {
    expect(() => new Random(1).pick([])).toThrow(/empty/);
  });
});

describe('hashData', () => {
  it('ignores the order of fields', () => {
    expect(hashData({ a: 1, b: [2] })).toBe(hashData({ b: [2], a: 1 }));
  });

  it('sees the last bit, signs, nesting and typed arrays', () => {
    const states = [
      1,
      1 + Number.EPSILON,
      '1',
      [1, 2],
      [-1, -2],
      [[1], 2],
      { a: 1 },
      Float64Array.of(1, 3),
    ];
    expect(new Set(states.map(hashData)).size).toBe(states.length);
  });
});

describe('input frames', () => {
  it('never steer further than one unit', () => {
    fc.assert(
      fc.property(point, ({ x, y }) => {
        const way = steering({ x: quantiseAxis(x), y: quantiseAxis(y), held: 0, pressed: 0 });
        expect(Math.hypot(way.x, way.y)).toBeLessThanOrEqual(1 + 1e-12);
      }),
    );
  });

  it('come back from a log as they went in', () => {
    const bit = fc.nat(1);
    fc.assert(
      fc.property(fc.array(fc.record({ x: bit, y: bit, held: bit, pressed: bit })), (frames) => {
        const log = [];
        for (const frame of frames) logInput(log, frame);
        expect([...framesOf(log)]).toEqual(frames);
      }),
    );
  });
});

describe('sweepTouches', () => {
  const square = {
    corners: [
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => ({ x, y })),
    radius: 0,
  };
  const gapTo = ({ x, y }) =>
    Math.hypot(Math.max(0, Math.abs(x) - 1), Math.max(0, Math.abs(y) - 1));

  it('agrees with sampling the path finely', () => {
    fc.assert(
      fc.property(point, point, (from, to) => {
        const gaps = Array.from({ length: 401 }, (_, step) =>
          gapTo({
            x: from.x + ((to.x - from.x) * step) / 400,
            y: from.y + ((to.y - from.y) * step) / 400,
          }),
        );
        const closest = Math.min(...gaps);
        fc.pre(Math.abs(closest - 0.2) > 0.02);
        expect(sweepTouches(square, from, to, 0.2)).toBe(closest < 0.2);
      }),
    );
  });
});
