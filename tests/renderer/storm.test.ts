import { DoubleSide, Mesh, MeshBasicMaterial, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { confine, rampHeight } from '../../game/storm/arena';
import { BUTTON } from '../../game/storm/command';
import { MAPS, MEMORIAL } from '../../game/storm/content/maps';
import { KITS } from '../../game/storm/content/roster';
import { Particles } from '../../renderer/effects/particles';
import { createMould } from '../../renderer/figures/mould';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { ShapeGeometry } from '../../renderer/shapes/geometry';
import { FlashGate } from '../../renderer/stage/comfort';
import { recipeOf } from '../../renderer/storm/cast/recipes';
import { growCherry } from '../../renderer/storm/places/cherry';
import { fallenSpots } from '../../renderer/storm/places/petals';
import { LAYOUTS } from '../../renderer/storm/places/place';
import { FightCamera, frame } from '../../renderer/storm/scene/fight-camera';
import { showEvent } from '../../renderer/storm/scene/impacts';
import { STORM_CUES } from '../../renderer/storm/sound/cues';
import { cueFor } from '../../renderer/storm/sound/feedback';
import { faceOff, IDLE, play, playUntil, press } from '../support/match';

const comfortOf = (changes = {}) => ({
  value: { ...DEFAULT_SETTINGS, ...changes },
  reducesMotion: false,
});
const FRAMING = { subjects: [[0, 0, 0]], crowd: 0, stature: 1 };

function audienceOf(comfort = comfortOf()) {
  const lens = new PerspectiveCamera();
  const camera = new FightCamera(lens, comfort);
  const [flash, write, slowFor] = [vi.fn(), vi.fn(), vi.fn()];
  const step = (ghost = 0) => {
    camera.update(FRAMING, ghost, 1 / 60);
    return lens.position.clone();
  };
  return {
    camera,
    flash,
    write,
    slowFor,
    step,
    rest: step(),
    particles: new Particles(),
    flashes: new FlashGate(comfort),
  };
}

describe('a hit', () => {
  it.each([
    [BUTTON.light, 3, 2],
    [BUTTON.heavy, 4, 3],
  ])('has all six effects', (button, stopTicks, shakeFrames) => {
    const { match, own, foe } = faceOff('ren', 'hayato');
    const hit = playUntil(match, 'hit', press(button));
    const audience = audienceOf();
    const add = vi.spyOn(audience.particles, 'add');
    showEvent(audience, hit);
    expect([own.hitStop, foe.hitStop]).toEqual([stopTicks, stopTicks]);
    expect(
      [1, 2, 3, 4, 5].filter(() => audience.step().distanceTo(audience.rest) > 0.005),
    ).toHaveLength(shakeFrames);
    expect(audience.flash.mock.calls).toEqual([[foe]]);
    expect(foe.push.x).toBeGreaterThan(2);
    expect(
      add.mock.calls.filter(
        ([{ at }]) => new Vector3(...at).distanceTo(new Vector3(...hit.at)) < 0.3,
      ).length,
    ).toBeGreaterThan(15);
    expect(audience.write.mock.calls).toMatchObject([[{ at: hit.at, text: String(hit.damage) }]]);
  });

  it.each([
    [{}, 1],
    [{ noFlashes: true }, 0],
  ])('obeys the flash limit with %j', (settings, flashes) => {
    const hit = playUntil(faceOff('ren', 'hayato').match, 'hit', press(BUTTON.light));
    const audience = audienceOf(comfortOf(settings));
    for (const _ of [1, 2, 3]) showEvent(audience, hit);
    expect(audience.flash).toHaveBeenCalledTimes(flashes);
  });
});

it('rewards a parry with a jump of the camera, 200 ms of slow motion and a ring of its own', () => {
  const { match } = faceOff('ren', 'hayato');
  play(match, 8, IDLE, press(BUTTON.light));
  const parry = playUntil(match, 'parried', press(BUTTON.block));
  const audience = audienceOf();
  showEvent(audience, parry);
  const nearest = Math.min(...Array.from({ length: 12 }, () => audience.step().z));
  expect(nearest).toBeLessThan(audience.rest.z - 0.4);
  expect(Array.from({ length: 30 }, () => audience.step()).at(-1)).toEqual(audience.rest);
  expect(audience.slowFor.mock.calls).toEqual([[0.2]]);
  const pure = Object.values(STORM_CUES).filter(({ clangs = [] }) =>
    clangs.some(({ harshness }) => harshness < 0.2),
  );
  expect(pure).toEqual([cueFor(match, parry)]);
});

it.each([16 / 9, 375 / 740])(
  'keeps the player in the picture at aspect %f, however far off the foe is',
  (aspect) => {
    for (const [x, z] of [
      [-11.5, 7.5],
      [11.5, -7.5],
      [0, 7.5],
      [-11.5, -7.5],
    ]) {
      const lens = new PerspectiveCamera(45, aspect);
      new FightCamera(lens, comfortOf()).update(
        {
          ...FRAMING,
          subjects: [
            [x, 0, z],
            [-x, 0, -z],
          ],
        },
        0,
        1,
      );
      const seen = new Vector3(x, 1, z).project(lens);
      expect(Math.max(Math.abs(seen.x), Math.abs(seen.y)), `${[x, z]}`).toBeLessThan(0.95);
    }
  },
);

it('pulls the camera back in Ghost Mode', () => {
  const { step, rest } = audienceOf();
  expect(Array.from({ length: 60 }, () => step(1)).at(-1).z).toBeGreaterThan(rest.z * 1.25);
});

it('makes every fighter from at most 8,000 triangles, and half that for the low tier', () => {
  for (const { id } of KITS) {
    const { triangles, attributes } = createMould(recipeOf(id)).geometry;
    expect(triangles.fine, id).toBeLessThanOrEqual(8000);
    expect(triangles.coarse, id).toBeLessThanOrEqual(triangles.fine / 2);
    expect(attributes.position.array.every(Number.isFinite), id).toBe(true);
  }
}, 30_000);

describe.each(['castle', 'island'])('the %s', (map) => {
  const { arena } = MAPS[map];
  const layout = LAYOUTS[map]();

  it('never comes between the camera and the player', () => {
    const grown = layout.trees
      .map(growCherry)
      .flatMap(({ wood, blossom }) => [...wood, ...blossom]);
    const isNear = ({ vertices }) =>
      vertices.some(({ at: [x, y, z] }) => y > 1 && z > -9 && Math.abs(x) < 15);
    const scenery = new Mesh(
      new ShapeGeometry([...layout.solids, ...grown].filter(isNear)),
      new MeshBasicMaterial({ side: DoubleSide }),
    );
    scenery.geometry.use('coarse');
    const hidden = [];
    for (const x of [-12, -9, -6.4, -3, 0, 3, 6.4, 9, 12]) {
      for (const [z, crowd] of [
        [-8, 0],
        [-8, 1],
        [-6, 1],
        [-4.2, 0],
        [0, 1],
        [8, 1],
      ]) {
        const spot = confine(arena, { x, z }, 0.48);
        const y = rampHeight(arena, spot.x, spot.z);
        const eye = new Vector3(
          ...frame({ subjects: [[spot.x, y, spot.z]], crowd, stature: 1 }, 0.74, 1 + crowd * 0.32)
            .from,
        );
        // A pillar or a lantern is narrower than a man, so one shoulder must always show.
        const isSeen = [-0.3, 0.3].some((aside) => {
          const sight = new Vector3(spot.x + aside, y + 1.55, spot.z).sub(eye);
          return (
            new Raycaster(eye, sight.clone().normalize(), 0, sight.length()).intersectObject(
              scenery,
            ).length === 0
          );
        });
        if (!isSeen) hidden.push([x, z, crowd]);
      }
    }
    expect(hidden).toEqual([]);
  }, 30_000);

  it('has petals everywhere, or at the memorial only', () => {
    const { centre, size } = layout.petals;
    const fromMemorial = fallenSpots(layout.petals, arena).map(([x, , z]) =>
      Math.hypot(x - MEMORIAL.x, z - MEMORIAL.z),
    );
    const coversArena =
      size[0] / 2 - Math.abs(centre[0]) > arena.halfWidth &&
      size[2] / 2 - Math.abs(centre[1]) > arena.halfDepth;
    expect([coversArena, Math.max(...fromMemorial) > 3.5]).toEqual([
      map === 'castle',
      map === 'castle',
    ]);
  });
});
