import type { FoePose } from './foe-pose';
import { waver } from './motion';
import { RIG_ATLAS } from './rig-parts';
import { type Painter, UNTINTED } from './sprites';

const { parts } = RIG_ATLAS;

const GLORY = { drop: 96, scale: 1.2, flames: 3 };

/** A champion's crown of blades, and the fire that rises from its shoulders. */
export function drawGlory(sprites: Painter, pose: FoePose, side: number): void {
  const { head, time, sink, fury, windUp, vigour } = pose;
  sprites.frame(side, head.x, head.y + GLORY.drop, head.angle * 0.4, GLORY.scale + windUp * 0.08);
  sprites.paint(UNTINTED, vigour);
  sprites.add(parts.halo, 0, 0);
  sprites.frame(side, 0, sink);
  for (let flame = 0; flame < GLORY.flames; flame++) {
    const flicker = waver(time, 1.8, flame + side);
    const height = (0.8 + fury * 0.2 + flicker * 0.1 - flame * 0.1) * vigour;
    sprites.add(
      parts.fireball,
      196 + flame * 44,
      -326 + flame * 30,
      0.15 + flame * 0.2,
      0.66,
      height,
      flicker * 0.1,
    );
  }
}

/** A fierce form's tongues of black fire, as each one's root from its head, its angle and its size. */
const WRATH = [
  [270, 70, 0.6, 0.95],
  [212, 26, 0.42, 1.1],
  [150, 4, 0.36, 1.2],
  [92, -30, 0.5, 1.15],
  [46, -34, 0.26, 1.05],
] as const;
const GLARE = { x: 42, y: 9, angle: -0.16 };

/** It burns behind a fierce form. */
export function drawWrath(sprites: Painter, pose: FoePose, side: number): void {
  const { head, time, fury, windUp, vigour } = pose;
  sprites.frame(side, head.x, head.y);
  sprites.paint();
  for (let index = 0; index < WRATH.length; index++) {
    const tongue = WRATH[index];
    const flicker = waver(time, 1.6, index * 2 + side);
    const height = tongue[3] * (0.84 + fury * 0.12 + windUp * 0.14 + flicker * 0.1) * vigour;
    sprites.add(
      parts.wrath,
      tongue[0],
      tongue[1],
      tongue[2],
      tongue[3] * vigour,
      height,
      flicker * 0.14,
    );
  }
}

/** The light that streams from a fierce form's eyes. */
export function drawGlare(sprites: Painter, { head, time, fury, vigour }: FoePose, side: number) {
  const flicker = waver(time, 2.4, side);
  sprites.frame(side, head.x, head.y, head.angle);
  sprites.paint(UNTINTED, vigour);
  sprites.add(
    parts.glare,
    GLARE.x,
    GLARE.y,
    GLARE.angle,
    0.8 + fury * 0.2 + flicker * 0.08,
    1 + flicker * 0.2,
  );
}
