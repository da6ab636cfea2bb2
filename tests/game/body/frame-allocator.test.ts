import { afterEach, expect, it, vi } from 'vitest';
import { FrameAllocator } from '../../../game/body/frame-allocator';
import { add, kept, vector } from '../../../game/body/vector';
import { HEROES } from '../../../game/storm/content/roster';
import { film, through } from '../../support/motion-capture';

afterEach(() => vi.restoreAllMocks());

it('reuses what one run made in the next, but not what was kept or made outside it', () => {
  const allocator = new FrameAllocator();
  const outside = vector(7, 8, 9);
  const [first, copy] = allocator.run(() => [vector(1, 2, 3), kept(vector(1, 2, 3))]);
  expect(allocator.run(() => [vector(4, 5, 6), vector(0, 0, 0)])[0]).toBe(first);
  expect([outside, copy, vector(0, 1, 0)]).toEqual([
    [7, 8, 9],
    [1, 2, 3],
    [0, 1, 0],
  ]);
  expect(first).toEqual([4, 5, 6]);
});

it('leaves a run’s vectors alone during a run within it, even one that throws', () => {
  const allocator = new FrameAllocator();
  allocator.run(() => {
    const outer = vector(1, 2, 3);
    expect(() => allocator.run(() => add(vector(9, 9, 9), null))).toThrow();
    expect([vector(4, 5, 6), outer]).toEqual([
      [4, 5, 6],
      [1, 2, 3],
    ]);
  });
});

it('changes no bone of a fighter who stands, turns, runs, and cuts from move to move', () => {
  const [{ stance, light, heavy }] = HEROES[0].forms;
  const times = (count, make) => Array.from({ length: count }, (_, tick) => make(tick));
  const bearings = [
    ...times(40, (tick) => ({ yaw: tick * 0.05, lookAt: [1, 1, 1] })),
    ...times(60, (tick) => ({ at: [0, 0, tick * 0.08], velocity: [0, 0, 4.8] })),
    ...[...light, ...heavy].flatMap(({ move }) => through(move, [0, 0, 4.8], move.ticks - 6)),
    ...times(30, () => ({ at: [0, 0, 4.8], isGuarding: true })),
  ];
  const withAllocators = film(stance, bearings);
  vi.spyOn(FrameAllocator.prototype, 'run').mockImplementation((work) => work());
  expect(JSON.stringify(withAllocators) === JSON.stringify(film(stance, bearings))).toBe(true);
});
