import { describe, expect, it } from 'vitest';
import { BLEND_TICKS } from '../../../game/body/animator';
import { bladesAt, touch } from '../../../game/body/blade-path';
import { sample } from '../../../game/body/move';
import { repertoireOf } from '../../../game/body/moves/repertoire';
import { placement } from '../../../game/body/placement';
import { CENTRE_GUARD } from '../../../game/body/stances';
import { direction, point } from '../../../game/body/transform';
import { distance, scale, ZERO } from '../../../game/body/vector';
import { KITS } from '../../../game/storm/content/roster';
import { techniquesOf } from '../../../game/storm/kit';
import { faultsIn, film, inWorld, TICK, through } from '../../support/motion-capture';

const TECHNIQUES = [...new Set(KITS.flatMap(techniquesOf))];
const FORMS = KITS.flatMap(({ forms }) => forms);
const STANCES = [...new Set(FORMS.map(({ stance }) => stance))];
const MOVES = [
  ...TECHNIQUES,
  ...[...new Set(FORMS)].flatMap(({ bow, stance }) =>
    bow ? { name: 'draw', stance, move: bow.draw } : [],
  ),
  ...STANCES.flatMap((stance, index) =>
    Object.entries(repertoireOf(stance)).map(([name, move]) => ({
      name: `${name} in stance ${index}`,
      stance,
      move,
    })),
  ),
];

describe('every move', () => {
  it('keeps joints from jumping, planted feet from sliding and limbs above the floor', () => {
    const faults = MOVES.flatMap(({ name, stance, move }) =>
      faultsIn(film(stance, through(move))).map((fault) => `${name}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });

  it('keeps both hands on a two-handed grip', () => {
    let checked = 0;
    for (const { name, stance, move } of MOVES) {
      for (const [tick, { bones }] of film(stance, through(move)).entries()) {
        const { onHilt, spacing } = sample(move, tick);
        if (onHilt < 1) continue;
        checked++;
        const grip = point(bones.weaponR, [0, -spacing, 0]);
        expect(distance(point(bones.handL, [0, -0.075, 0]), grip), `${name} ${tick}`).toBeLessThan(
          0.005,
        );
      }
    }
    expect(checked).toBeGreaterThan(1000);
  });

  it('blends out of the middle of an attack without a jump or a slide', () => {
    const faults = FORMS.flatMap(({ stance, light: [{ move: first }, second], name }) => {
      const cutShort = through(first, ZERO, first.startUp + first.active + 5);
      const { flinchHigh, dodgeBack } = repertoireOf(stance);
      return [second?.move ?? first, flinchHigh, dodgeBack].flatMap((next) =>
        faultsIn(film(stance, [...cutShort, ...through(next, cutShort.at(-1).at).slice(1)])).map(
          (fault) => `${name}: ${fault}`,
        ),
      );
    });
    expect([...new Set(faults)]).toEqual([]);
  });

  it('is caught by these checks when it is broken', () => {
    const frames = film(CENTRE_GUARD, [{}, {}, {}, {}]);
    frames[2] = { ...frames[2], place: placement([0.3, -0.05, 0], 0, 0, 1) };
    expect(faultsIn(frames)).toEqual(
      expect.arrayContaining(['head jumps', 'toeL slides', 'toeL is under the floor']),
    );
  });
});

describe('every attack', () => {
  const attacks = TECHNIQUES.filter(({ blow }) => blow);

  it('has five to seven keys, and a wind-up that outlasts any blend', () => {
    for (const { name, move } of attacks) {
      expect(move.keys.length, name).toBeGreaterThanOrEqual(5);
      expect(move.keys.length, name).toBeLessThanOrEqual(7);
      expect(move.startUp, name).toBeGreaterThan(BLEND_TICKS);
    }
  });

  it('draws its blade where the rules test it', () => {
    for (const { name, stance, move } of attacks) {
      const tick = move.startUp + 2;
      const bearings = through(move, ZERO, tick);
      const { bones, place } = film(stance, [{ isGuarding: true }, ...bearings]).at(-1);
      const [[, tip]] = bladesAt(move, tick, stance.blade, ['R'], {
        at: bearings.at(-1).at,
        yaw: 0,
        size: 1,
      });
      expect(
        distance(point(place, point(bones.weaponR, [0, stance.blade.to, 0])), tip),
        name,
      ).toBeLessThan(1e-6);
    }
  });
});

describe('on foot', () => {
  const WAYS = Array.from({ length: 8 }, (_, eighth) =>
    direction(placement(ZERO, (eighth * Math.PI) / 4, 0, 1), [0, 0, 1]),
  );
  const walk = (way, speed) =>
    Array.from({ length: 150 }, (_, tick) => ({
      at: scale(way, speed * tick * TICK),
      velocity: scale(way, speed),
    }));

  it.each([1.5, 2.9])('strides match %f m/s in every direction', (speed) => {
    for (const way of WAYS) {
      const frames = film(CENTRE_GUARD, walk(way, speed)).slice(30);
      const plantedShare =
        frames.filter((frame) => inWorld(frame).toeL[1] < 0.001).length / frames.length;
      expect(faultsIn(frames), `${way}`).toEqual([]);
      expect(plantedShare).toBeGreaterThan(0.25);
    }
  });

  it('runs cleanly in every stance', () => {
    for (const stance of STANCES)
      expect(faultsIn(film(stance, walk(WAYS[0], 5.5)).slice(30))).toEqual([]);
  });

  it('steps round, rather than sliding, when it turns on the spot', () => {
    expect(
      faultsIn(
        film(
          CENTRE_GUARD,
          Array.from({ length: 60 }, (_, tick) => ({ yaw: tick * 0.1 })),
        ),
      ),
    ).toEqual([]);
  });

  it('breathes, and looks at its target', () => {
    const frames = film(
      CENTRE_GUARD,
      Array.from({ length: 120 }, () => ({ lookAt: [3, 0, 3] })),
    );
    const heights = frames.map(({ bones }) => bones.chest.at[1]);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.008);
    expect(frames.at(-1).bones.head.z[0]).toBeCloseTo(Math.SQRT1_2, 1);
  });
});

it.each([
  [
    [
      [-1, 1, 0.3],
      [1, 1, 0.3],
    ],
    true,
  ],
  [
    [
      [-1, 1, 0.5],
      [1, 1, 0.5],
    ],
    false,
  ],
  [
    [
      [-1, 2, 0],
      [1, 2, 0],
    ],
    false,
  ],
  [
    [
      [0, 3, 2],
      [0, 1.5, 0.2],
    ],
    true,
  ],
])('the segment %j touches a trunk: %s', (segment, touches) => {
  expect(touch(segment, { x: 0, z: 0, bottom: 0.3, top: 1.4, radius: 0.4 }) !== null).toBe(touches);
});
