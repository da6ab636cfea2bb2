import { add } from '../../../../game/body/vector';
import { smoothstep } from '../../../../game/core/maths';
import type { Fight } from '../../../../game/storm/fight';
import { ahead } from '../../../../game/storm/ground';
import { CLOUD } from '../../../../game/storm/rules/poison';
import { faded, HIGH_CONTRAST_COLOUR, type Rgba } from '../../../engine/effects/sprites';
import { onFloor } from './signs';
import type { World } from './world';

const POISON: Rgba = [0.16, 0.42, 0.03, 0.45];

export function drawArrows(
  { sprites, overlay }: World,
  fight: Fight,
  blend: number,
  highContrast: boolean,
): void {
  for (const { at, flight } of fight.arrows) {
    const head = add(at, flight, blend - 1);
    const tail = add(head, flight, -1.7);
    if (highContrast) {
      overlay.line('bar', tail, head, [0, 0, 0, 1], 0.05);
      overlay.line('bar', tail, head, HIGH_CONTRAST_COLOUR, 0.03);
    } else {
      sprites.line('needle', add(head, flight, -5), head, [0.5, 0.5, 0.55, 0.1], 0.03);
      sprites.line('bar', tail, head, [1.6, 1.3, 0.8, 1], 0.011);
    }
  }
}

export function drawClouds({ sprites }: World, fight: Fight): void {
  for (const cloud of fight.clouds) {
    const at = onFloor(fight, cloud);
    const thickness =
      smoothstep(cloud.ticks, CLOUD.spreadTicks * 0.4, CLOUD.spreadTicks) *
      smoothstep(cloud.ticks, CLOUD.lifeTicks, CLOUD.lifeTicks - 30);
    sprites.flat(
      'ring',
      at,
      faded([0.5, 1.5, 0.1, 0.5], cloud.ticks < CLOUD.spreadTicks ? 1 : thickness * 0.5),
      cloud.radius,
    );
    sprites.flat('smoke', at, faded(POISON, thickness), cloud.radius * 1.3);
    for (let puff = 0; puff < 7; puff++) {
      const { x, z } = ahead(
        cloud,
        puff * 2.4 + cloud.ticks * 0.006,
        cloud.radius * 0.28 * Math.sqrt(puff),
      );
      sprites.facing('smoke', [x, at[1] + 0.5, z], faded(POISON, thickness * 0.7), 0.75, 0.55);
    }
  }
}
