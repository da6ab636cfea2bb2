// The Realms' share of the comfort settings, drawn into recorders.

import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { FIST_GUARD } from '../../game/body/stances';
import { ABILITIES } from '../../game/duel/content/moves/abilities';
import { BUTTON } from '../../game/storm/input';
import { trunkOf } from '../../game/storm/rules/fighter';
import { HIGH_CONTRAST_COLOUR } from '../../renderer/engine/effects/sprites';
import { drawProjectile } from '../../renderer/modes/duel/scene/missiles';
import { drawArrows } from '../../renderer/modes/storm/scene/hazards';
import { drawHitbox } from '../../renderer/modes/storm/scene/signs';
import { faceOff, IDLE, play, press } from '../support/storm';

function linesOf(draw) {
  const lines = [];
  const batch = { line: (_shape, from, _to, colour, width) => lines.push({ from, colour, width }) };
  draw({ sprites: batch, overlay: batch, camera: new PerspectiveCamera() });
  return lines;
}

describe('high contrast', () => {
  it('draws Storm’s arrows yellow, and thicker', () => {
    const fight = { arrows: [{ at: [0, 1, 0], flight: [0.5, 0, 0] }] };
    const [plain, bold] = [false, true].map((isOn) =>
      linesOf((world) => drawArrows(world, fight, 1, isOn)).at(-1),
    );
    expect(plain.colour).not.toEqual(HIGH_CONTRAST_COLOUR);
    expect(bold.colour).toEqual(HIGH_CONTRAST_COLOUR);
    expect(bold.width).toBeGreaterThan(plain.width * 2);
  });

  const missiles = ABILITIES.flatMap(({ technique }) => technique(FIST_GUARD).missiles ?? []);
  const strokesOf = (missile, side, age = 9) => {
    const strokes = [];
    const flight = {
      missile,
      side,
      age,
      x: 0,
      y: 1,
      facing: 1,
      radius: 0.3,
      velocity: { x: 5, y: 0 },
    };
    const add = (curve, colour, width) => strokes.push({ at: curve(0.5), colour, width });
    drawProjectile({ topStrokes: { add } }, flight, 1, true);
    return strokes;
  };

  it.each([
    ['missiles', 9],
    ['warnings', -9],
  ])('draws a Duel foe’s %s yellow on a wider black edge', (_name, age) => {
    expect(missiles.length).toBeGreaterThan(4);
    for (const missile of missiles) {
      const solid = strokesOf(missile, 1, age).filter(({ colour }) => colour[3] === 1);
      const [edges, bodies] = [solid.slice(0, solid.length / 2), solid.slice(solid.length / 2)];
      expect(bodies.length).toBeGreaterThan(0);
      for (const [index, { at, colour, width }] of bodies.entries()) {
        expect(colour).toEqual(HIGH_CONTRAST_COLOUR);
        expect(edges[index]).toMatchObject({ at, colour: [0, 0, 0, 1] });
        expect(edges[index].width).toBeGreaterThan(width);
      }
    }
  });

  it('lets the fighters show through a Duel foe’s nova', () => {
    const nova = missiles.find(({ look }) => look === 'nova');
    const [widest] = strokesOf(nova, 1).sort((a, b) => b.width - a.width);
    expect(widest.colour[3]).toBeLessThan(0.7);
  });

  it('leaves the Duel player’s own missiles alone', () => {
    const colours = missiles.flatMap((missile) =>
      strokesOf(missile, 0).map(({ colour }) => colour),
    );
    expect(colours).not.toContainEqual(HIGH_CONTRAST_COLOUR);
  });
});

describe('Storm’s hitbox', () => {
  const outlineOf = (fighter) =>
    linesOf((world) =>
      drawHitbox(world, { fighter, placeAt: () => [fighter.x, fighter.y, fighter.z] }, 1),
    );

  it('is the trunk that the rules test', () => {
    const { own } = faceOff('ren', 'hayato');
    const { x, bottom, top, radius } = trunkOf(own);
    const [xs, ys] = [0, 1].map((axis) => outlineOf(own).map(({ from }) => from[axis]));
    expect([Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]).toEqual(
      [x - radius, x + radius, bottom - radius, top + radius].map((edge) =>
        expect.closeTo(edge, 2),
      ),
    );
  });

  it('goes while a dodge is safe', () => {
    const { fight, own } = faceOff('ren', 'hayato');
    play(fight, 3, press(BUTTON.dodge), IDLE);
    expect(outlineOf(own)).toEqual([]);
  });
});
