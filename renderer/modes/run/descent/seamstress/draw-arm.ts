import { clamp } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { GOLD_THREAD, PINK_THREAD, type SeamstressBearing } from './looks';
import { NAILS, SEAMSTRESS_ATLAS } from './parts';
import type { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

/** The lower arms are further off, and in the shadow of the upper. */
const SHADED = rgb('#ecdcec');
/** A flare stands so far outside the wall, in pixels, so that it hides no bullet. */
const FLARE_OUTSIDE = 14;
const STREAMER = { end: { x: 900, y: -420 }, sag: 70, ripple: 24 };

const eye = { x: 0, y: 0 };

export function drawSleeve(sprites: Sprites, { station, shoulderY, swing }: Arm): void {
  sprites.frame(station.side);
  sprites.paint(station.works === 'wall' ? SHADED : UNTINTED);
  sprites.add(parts.upperArm, station.shoulder[0], shoulderY, swing, station.reach);
}

export function drawHand(sprites: Sprites, { station, elbow, turn }: Arm): void {
  const { side, hand, works, size } = station;
  sprites.frame(side);
  sprites.paint(works === 'wall' ? SHADED : UNTINTED);
  sprites.add(hand, elbow.x, elbow.y, turn, -size, size);
}

/** Her great needle's thread streams from its eye, out of the window. */
export function drawStreamer(sprites: Sprites, thread: Thread, arm: Arm, time: number): void {
  arm.locate(NAILS.eye, eye);
  sprites.frame();
  sprites.paint(GOLD_THREAD);
  thread.from(eye.x, eye.y, 1.2).hangTo(STREAMER.end, STREAMER.sag, STREAMER.ripple, time * 2);
}

/** An upper hand's light is at its needle's point. A lower hand's is at the wall, on its threads. */
export function drawBlaze(
  sprites: Sprites,
  thread: Thread,
  { station, nails, point, blaze, workY }: Arm,
  { time, beat, vigour }: SeamstressBearing,
): void {
  const strength = clamp(blaze * 1.5, 0, 1) * vigour;
  const isAtWall = station.works === 'wall';
  const x = isAtWall ? station.side * (ARENA_HALF_WIDTH + FLARE_OUTSIDE) : point.x;
  const y = isAtWall ? clamp(workY, -ARENA_HALF_HEIGHT, ARENA_HALF_HEIGHT) : point.y;
  const size = (isAtWall ? 0.72 : 0.5) * (0.4 + blaze * 0.55 + beat * 0.12);
  sprites.frame();
  sprites.shine(GOLD_THREAD, strength * 0.45);
  if (isAtWall)
    for (let nail = 0; nail < nails.length; nail++)
      thread.from(nails[nail].x, nails[nail].y, 0.7).to(x, y);
  if (sprites.isRich) {
    sprites.shine(PINK_THREAD, strength * 0.42);
    sprites.add(parts.glow, x, y, 0, size * 6);
  }
  sprites.paint(UNTINTED, strength);
  sprites.add(parts.flare, x, y, time * station.side * 0.5, size);
}
