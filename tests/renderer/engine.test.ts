import { describe, expect, it, vi } from 'vitest';
import { NO_INPUT } from '../../game/core/input-frame';
import { ticksIn } from '../../game/core/input-log';
import { ticksOf } from '../../game/core/recorder';
import { DUEL_SIMULATION } from '../../game/duel/simulation/simulation';
import { STORM_SIMULATION } from '../../game/storm/simulation/simulation';
import { Particles } from '../../renderer/engine/effects/particles';
import { FightHost } from '../../renderer/engine/fight/fight-host';
import { FigurePool } from '../../renderer/engine/figures/figure-pool';
import { MeshCache } from '../../renderer/engine/graphics/mesh-cache';
import { FightScene as DuelScene } from '../../renderer/modes/duel/scene/fight-scene';
import { World as DuelWorld } from '../../renderer/modes/duel/scene/world';
import { FightScene as StormScene } from '../../renderer/modes/storm/scene/fight-scene';
import { World as StormWorld } from '../../renderer/modes/storm/scene/world';
import { fixture } from '../support/saves';

const golden = (name) => JSON.parse(fixture(`golden/${name}.json`));

describe('the fight host', () => {
  function hosted(name = 'duel/nave-2') {
    const recording = golden(name);
    const ticks = ticksOf(recording);
    const host = new FightHost({
      simulation: DUEL_SIMULATION,
      setup: recording.setup,
      takeInputs: () => ticks.next().value ?? [NO_INPUT],
    });
    const playUntil = (isThere) => {
      while (!isThere(host.state)) host.playback.tick();
    };
    return { host, playUntil };
  }

  it('announces the result once, with inputs that end on the deciding blow', () => {
    const { host, playUntil } = hosted();
    const endings = [];
    host.decided.on((result) =>
      endings.push({ result, tick: host.state.tick, ...host.playthrough() }),
    );
    playUntil(({ phase }) => phase === 'over');
    expect(endings).toMatchObject([{ result: 'won', wasSlowed: false }]);
    expect(ticksIn(endings[0].inputs[0])).toBe(endings[0].tick);
  });

  it('counts a slowed clock only while the fight is under way', () => {
    const { host, playUntil } = hosted();
    host.playback.speed = 0.5;
    playUntil(({ phase }) => phase === 'fight');
    expect(host.wasSlowed).toBe(false);
    host.playback.tick();
    expect(host.wasSlowed).toBe(true);
  });

  it('shows the last blow slowly for 1.3 real seconds, at any frame rate', () => {
    for (const hertz of [30, 144]) {
      const { host, playUntil } = hosted();
      playUntil(({ phase }) => phase === 'aftermath');
      let frames = 0;
      for (; host.playback.timeScale < 1; frames++) host.playback.advance(1 / hertz);
      expect(frames / hertz).toBeCloseTo(1.33, 1);
      expect(host.wasSlowed).toBe(false);
    }
  });
});

it.each([
  ['Storm', STORM_SIMULATION, 'storm/castle-blue', () => new StormWorld(), StormScene],
  ['Duel', DUEL_SIMULATION, 'duel/nave-1', () => new DuelWorld(console.error), DuelScene],
])(
  '%s’s scene is the same whether or not its state is swapped for clones',
  (_, simulation, name, createWorld, Scene) => {
    const recording = golden(name);
    const borrow = vi.spyOn(FigurePool.prototype, 'borrow');
    const watch = (next) => {
      const world = createWorld();
      // Storm's places need a canvas.
      world.goTo = () => {};
      let state = simulation.create(recording.setup);
      borrow.mockClear();
      const comfort = { value: { shake: 0 }, reducesMotion: false };
      const scene = new Scene(world, state, comfort, { allows: () => false });
      const cameras = [...ticksOf(recording)].slice(0, 400).map((inputs) => {
        state = next(state);
        scene.follow(state, simulation.step(state, inputs));
        scene.draw({ blend: 0.5, seconds: 1 / 60, realSeconds: 1 / 60, tier: 'low' });
        return world.camera.position.toArray();
      });
      return { cameras, borrowed: borrow.mock.calls.length };
    };
    const steady = watch((state) => state);
    expect(watch(simulation.clone)).toEqual(steady);
    expect(steady.borrowed).toBeGreaterThan(1);
    expect(steady.cameras.at(-1)).not.toEqual(steady.cameras[0]);
    borrow.mockRestore();
  },
);

describe('particles', () => {
  const SPARK = { at: [0, 1, 0], velocity: [3, 2, 0], drag: 4, gravity: 9, seconds: 1 };

  function placeAfter(particle, frames, seconds) {
    const particles = new Particles();
    let place = null;
    particles.add(particle);
    for (let frame = 0; frame <= frames; frame++) {
      place = null;
      particles.draw(seconds / frames, (_, { at }) => {
        place = [...at];
      });
    }
    return place;
  }

  it.each([4, 0])('fly as small steps of drag %i and gravity would take them', (drag) => {
    let [x, y, vx, vy] = [0, 1, 3, 2];
    for (let step = 0; step < 5000; step++) {
      [x, y] = [x + vx * 1e-4, y + vy * 1e-4];
      [vx, vy] = [vx - vx * drag * 1e-4, vy - (vy * drag + 9) * 1e-4];
    }
    for (const frames of [2, 70])
      expect(placeAfter({ ...SPARK, drag }, frames, 0.5)).toEqual([
        expect.closeTo(x),
        expect.closeTo(y),
        0,
      ]);
  });

  it('are not seen before their delay, nor after their life', () => {
    const late = { ...SPARK, delay: 0.5 };
    expect([0.4, 1.4, 1.6].map((seconds) => placeAfter(late, 10, seconds) !== null)).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe('the mesh cache', () => {
  function createCache() {
    const builders = { figure: vi.fn((id) => ({ id, by: 'page' })) };
    const posted = [];
    const cache = new MeshCache(builders, () => ({
      terminate() {},
      postMessage([, id]) {
        posted.push(id);
        if (id === 'bad') this.onerror({ message: 'no such figure', preventDefault() {} });
        else this.onmessage({ data: { id, by: 'worker', at: [1, 0.5] } });
      },
    }));
    return { cache, builders, posted };
  }
  const orders = (...ids) => ids.map((id) => ['figure', id]);

  it('has the worker build each once, tells its progress, and builds the rest itself', async () => {
    const { cache, posted } = createCache();
    const shares = [];
    await Promise.all([
      cache.preload(orders('a', 'b'), (share) => shares.push(share)),
      cache.preload(orders('b')),
    ]);
    expect([posted, shares]).toEqual([
      ['a', 'b'],
      [0.5, 1],
    ]);
    expect(cache.get('figure', 'a')).toEqual({ id: 'a', by: 'worker', at: [1, 0.5] });
    expect(cache.get('figure', 'c').by).toBe('page');
  });

  it('passes on the cause of a failure, and goes on working', async () => {
    const { cache } = createCache();
    await expect(cache.preload(orders('bad'))).rejects.toThrow('no such figure');
    await cache.preload(orders('a'));
    expect(cache.get('figure', 'a').by).toBe('worker');
  });
});
