import { describe, expect, it } from 'vitest';
import { Playback } from '../../renderer/engine/fight/playback';
import { FlashGate, Shake } from '../../renderer/engine/graphics/comfort';
import { PALETTE } from '../../renderer/engine/graphics/palette';
import { AutoQuality } from '../../renderer/engine/graphics/quality';
import { TickClock } from '../../renderer/engine/loop';
import { FIGHTER_SPOT } from '../../renderer/modes/run/scene/layout';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { playAt, RATES } from '../support/display-rates';
import { seeds } from '../support/run';

describe('the loop', () => {
  it('gives the same state for the same keys at every display rate', () => {
    const [first, ...others] = RATES.map(playAt);
    expect(first.tick).toBe(2400);
    expect(first.turn).toBeGreaterThan(2);
    expect(others).toEqual([first, first, first]);
  });

  it('catches up five ticks after a stall, and owes no more', () => {
    const clock = new TickClock();
    expect([clock.ticksDue(3), clock.ticksDue(1 / 60)]).toEqual([5, 1]);
  });

  it.each([
    [{ speed: 0.5 }, 30],
    [{ paused: true }, 0],
    [{}, 60],
  ])('with %o steps %i times a second', (changes, expected) => {
    let ticks = 0;
    const playback = Object.assign(
      new Playback(
        () => null,
        () => ticks++,
      ),
      changes,
    );
    for (const _ of seeds(144)) playback.advance(1 / 144);
    expect(ticks).toBe(expected);
  });
});

it.each([
  [60, 10, 'high'],
  [30, 3, 'medium'],
  [30, 10, 'low'],
  [0.2, 5, 'high'],
  [0.5, 10, 'low'],
])('auto quality at %f fps for %i s is %s', (fps, seconds, tier) => {
  const auto = new AutoQuality();
  for (const _ of seeds(fps * seconds)) auto.observe(1 / fps);
  expect(auto.tier).toBe(tier);
});

describe('comfort', () => {
  const comfort = (changes, reducesMotion = false) => ({
    value: { ...DEFAULT_SETTINGS, ...changes },
    reducesMotion,
  });

  it.each([
    [false, 3],
    [true, 0],
  ])('with noFlashes %s allows %i flashes a second', (noFlashes, count) => {
    const gate = new FlashGate(comfort({ noFlashes }));
    expect(seeds(61).filter((tick) => gate.allows(tick / 60))).toHaveLength(count);
  });

  it.each([
    [100, false, 1],
    [50, false, 0.5],
    [0, false, 0],
    [100, true, 0],
  ])('at strength %i and reduced motion %s shakes by %f', (shake, reduced, size) => {
    const camera = new Shake(comfort({ shake }, reduced));
    camera.kick(1);
    expect(camera.update(0).y).toBeCloseTo(size);
  });
});

it('stands the fighters at x = ±4.8, above the arena, on near-black', () => {
  expect(FIGHTER_SPOT.x).toBe(4.8);
  expect(FIGHTER_SPOT.y - FIGHTER_SPOT.size / 2).toBeGreaterThan(3.5);
  expect(PALETTE.ink).toBe('#05060a');
});
