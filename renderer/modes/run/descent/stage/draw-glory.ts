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
