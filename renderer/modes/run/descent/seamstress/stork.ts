import { clamp, lerp } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { PINK_THREAD, type SeamstressBearing } from './looks';
import { BEAK, SEAMSTRESS_ATLAS } from './parts';

const { parts } = SEAMSTRESS_ATLAS;

const WALL_BEGINS = ARENA_HALF_WIDTH - 60;
/** In pixels: where a beak rests, and how far it can ride. */
const RIDE = { rest: 42, travel: ARENA_HALF_HEIGHT - 14 };
/** In radians: how its head stoops to the wall, and how far each blade opens. */
const HEAD = { stoop: -0.3, shut: 0.03, gape: 0.27, size: 1.14 };
const SHOULDER = { x: 560, y: 130 };
/** In radians, and radians a second. */
const WINGBEAT = { sweep: 0.02, farWing: -0.13, idle: 1.2, firing: 3 };
const FAR_WING = rgb('#382c70');
/** Each of the neck's two bends has so many plates, which taper from the breast to the head. */
const NECK = { plates: 12, thickest: 1.3, thinnest: 0.82 };
const WHITE = {
  wing: parts.whiteWing,
  body: parts.whiteBody,
  plate: parts.whitePlate,
  head: parts.whiteHead,
};
const TEAL = {
  wing: parts.tealWing,
  body: parts.tealBody,
  plate: parts.tealPlate,
  head: parts.tealHead,
};

function cubicAt(a: number, b: number, c: number, d: number, t: number): number {
  const rest = 1 - t;
  return rest * rest * (rest * a + 3 * t * b) + t * t * (3 * rest * c + t * d);
}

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

/** A pair of embroidery scissors, whose beak rides its wall to wherever bullets come in. Posed as if on the right. */
export class Stork {
  private readonly plumage: typeof WHITE;
  private y = RIDE.rest;
  private wingbeat = 0;
  private blaze = 0;

  constructor(private readonly side: -1 | 1) {
    this.plumage = side < 0 ? WHITE : TEAL;
  }

  update({ vigour }: SeamstressBearing, { all }: Cues, seconds: number, isCalm: boolean): void {
    let latest: Cue | null = null;
    let blaze = 0;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (!cue.isAlight || cue.side !== this.side || !isAtWall(cue)) continue;
      blaze = Math.max(blaze, cue.blaze);
      if (!latest || Math.abs(cue.ticksLeft) < Math.abs(latest.ticksLeft)) latest = cue;
    }
    const y = latest ? clamp(latest.y, -RIDE.travel, RIDE.travel) : RIDE.rest;
    this.y = approach(this.y, y, latest ? 22 : 3, seconds);
    this.blaze = approach(this.blaze, blaze, 12, seconds);
    if (!isCalm) this.wingbeat += (WINGBEAT.idle + this.blaze * WINGBEAT.firing) * vigour * seconds;
  }

  drawBody(sprites: Sprites): void {
    const { side, plumage } = this;
    const { x, y } = SHOULDER;
    const sweep = Math.sin(this.wingbeat + side) * WINGBEAT.sweep;
    sprites.frame(side, x * side, y, (WINGBEAT.farWing - sweep) * side);
    sprites.paint(FAR_WING);
    sprites.add(plumage.wing, -x, -y);
    sprites.frame(side, x * side, y, sweep * side);
    sprites.paint();
    sprites.add(plumage.wing, -x, -y);
    sprites.frame(side);
    sprites.add(plumage.body, 0, 0);
    this.drawNeck(sprites);
  }

  drawHead(sprites: Sprites, bearing: SeamstressBearing): void {
    const { side, y, blaze } = this;
    const gape = lerp(HEAD.shut, HEAD.gape, clamp(blaze * 1.5, 0, 1));
    sprites.frame(side, side * ARENA_HALF_WIDTH, y, HEAD.stoop * side, HEAD.size);
    sprites.shine(PINK_THREAD, blaze);
    sprites.add(parts.glow, BEAK.screw / 2, 0, 0, 3.4, 1.2);
    sprites.paint();
    sprites.add(parts.beakBlade, BEAK.screw, 0, -gape, 1, -1);
    sprites.add(parts.beakBlade, BEAK.screw, 0, gape);
    sprites.add(this.plumage.head, BEAK.screw, 0);
    drawFlare(sprites, side * (ARENA_HALF_WIDTH + 2), y, blaze, 0.75, bearing);
  }

  /** An S of two curves: back from the breast to the crook, and over from the crook to the nape. */
  private drawNeck(sprites: Sprites): void {
    const { plates, thickest, thinnest } = NECK;
    const crook = this.y * 0.55 - 96;
    let lastX = 490;
    let lastY = 112;
    for (let index = 1; index <= plates * 2; index++) {
      const isLow = index <= plates;
      const t = index / plates - (isLow ? 0 : 1);
      const x = isLow ? cubicAt(490, 476, 584, 584, t) : cubicAt(584, 584, 520, 470, t);
      const y = isLow
        ? cubicAt(112, 46, crook + 80, crook, t)
        : cubicAt(crook, crook - 80, this.y - 170, this.y - 62, t);
      const girth = lerp(thickest, thinnest, index / (plates * 2));
      sprites.add(this.plumage.plate, x, y, Math.atan2(y - lastY, x - lastX), 1, girth);
      lastX = x;
      lastY = y;
    }
  }
}
