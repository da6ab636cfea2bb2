import { clamp } from '../../../../../game/core/maths';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { PINK_THREAD, type SeamstressBearing } from './looks';
import { SEAMSTRESS_ATLAS, SPINNING_WHEEL } from './parts';
import type { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

const WALL_BEGINS = ARENA_HALF_WIDTH - 60;
/** In pixels: where a spindle rests, how far it can ride, and where its thread joins it. */
const SPINDLE = { rest: 42, travel: ARENA_HALF_HEIGHT - 14, tail: ARENA_HALF_WIDTH + 58 };
const NEEDLE = { x: 384, y: 78, stroke: 12, stitchesPerRadian: 7 };
/** In radians a second. */
const PACE = { idle: 0.3, firing: 2.2 };

export const isAtWall = ({ x }: Cue) => Math.abs(x) > WALL_BEGINS;

/** Where her bullets are born. `blaze` is from 0 to 1. */
export function drawFlare(
  sprites: Sprites,
  x: number,
  y: number,
  blaze: number,
  scale: number,
  { time, beat, vigour }: SeamstressBearing,
): void {
  const strength = clamp(blaze * 1.5, 0, 1) * vigour;
  const size = scale * (0.4 + blaze * 0.55 + beat * 0.12);
  sprites.frame();
  if (sprites.isRich) {
    sprites.shine(PINK_THREAD, strength * 0.36);
    sprites.add(parts.glow, x, y, 0, size * 6);
  }
  sprites.paint(UNTINTED, strength);
  sprites.add(parts.flare, x, y, time * Math.sign(x) * 0.5, size);
}

/** Her sewing machine on the left or her wheel on the right, and the spindle by which it fires from its wall. */
export class Machine {
  private readonly spindle = { x: SPINDLE.tail, y: SPINDLE.rest };
  private turn = 0;
  private blaze = 0;

  constructor(
    private readonly side: -1 | 1,
    private readonly thread: Thread,
  ) {}

  update({ vigour }: SeamstressBearing, { all }: Cues, seconds: number, isCalm: boolean): void {
    let latest: Cue | null = null;
    let blaze = 0;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!cue.isAlight || cue.side !== this.side || !isAtWall(cue)) continue;
      blaze = Math.max(blaze, cue.blaze);
      if (!latest || Math.abs(cue.ticksLeft) < Math.abs(latest.ticksLeft)) latest = cue;
    }
    const y = latest ? clamp(latest.y, -SPINDLE.travel, SPINDLE.travel) : SPINDLE.rest;
    this.spindle.y = approach(this.spindle.y, y, latest ? 22 : 3, seconds);
    this.blaze = approach(this.blaze, blaze, 12, seconds);
    if (!isCalm) this.turn += (PACE.idle + this.blaze * PACE.firing) * vigour * seconds;
  }

  /** On the sprites that its thread is drawn with. */
  drawBody(sprites: Sprites): void {
    const { side, turn, thread, spindle } = this;
    const { x, y } = SPINNING_WHEEL;
    const needleY = NEEDLE.y + Math.sin(turn * NEEDLE.stitchesPerRadian) * NEEDLE.stroke;
    sprites.frame(side);
    sprites.paint();
    if (side < 0) {
      sprites.add(parts.wheel, 600, -56, -turn * 2, 0.62);
      sprites.add(parts.needleBar, NEEDLE.x, needleY);
      sprites.add(parts.sewingMachine, 0, 0);
      thread.from(NEEDLE.x, needleY - 24, 1.3);
    } else {
      sprites.add(parts.wheelStand, 0, 0);
      sprites.add(parts.wheel, x, y, -turn);
      thread.from(x - 26, y, 1.3);
    }
    sprites.shine(PINK_THREAD, 0.5 + this.blaze * 0.5);
    thread.hangTo(spindle, (1 - this.blaze) * 14);
  }

  drawSpindle(sprites: Sprites, bearing: SeamstressBearing): void {
    const { side, spindle, blaze } = this;
    sprites.frame(side);
    sprites.paint();
    sprites.add(parts.spindle, ARENA_HALF_WIDTH + 4, spindle.y);
    drawFlare(sprites, side * (ARENA_HALF_WIDTH + 2), spindle.y, blaze, 0.8, bearing);
  }
}
