import { progress } from '../../../../../game/core/maths';
import { horseMouth } from '../../../../../game/run/descent/content/minder/hands';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { approach, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { LIME } from './head';
import { HORSE } from './layout';
import type { MinderBearing } from './looks';
import { MINDER_ATLAS } from './parts';

const { parts } = MINDER_ATLAS;

const LANES_X = horseMouth(1).x * PIXELS_PER_UNIT;
const MOUTH_X = ARENA_HALF_WIDTH + 2;
const PILLAR_X = ARENA_HALF_WIDTH + 10;
/** How far it sinks when she falls, and recoils as it fires, in pixels. */
const SLUMP = 70;
const RECOIL = 6;
const FIRE_TICKS = { held: 40, out: 47 };

/** Whatever comes in by a side wall comes out of a horse. */
export const isFromHorse = ({ x, y }: Cue) => x !== 0 && y > -ARENA_HALF_HEIGHT / 2;

/** One of the two gallopers, which rides its pole to bring its mouth to wherever its side's bullets begin. */
export class Horse {
  /** How fiercely its throat burns, the flame between its jaws, and how lately it fired. */
  blaze = 0;
  /** How far it has ridden down its pole, in pixels. */
  y = 0;
  private fire = 0;
  private flash = 0;

  constructor(private readonly side: number) {}

  update({ time, collapse, vigour }: MinderBearing, { all }: Cues, seconds: number): void {
    let wantedY = waver(time, 0.4, this.side) * 8 * vigour + collapse * SLUMP;
    let blaze = 0;
    this.fire = 0;
    this.flash = 0;
    for (let index = 0; index < all.length; index++) {
      const cue = all[index];
      if (cue.ticksLeft < -FIRE_TICKS.out || cue.side !== this.side || !isFromHorse(cue)) continue;
      wantedY = cue.y;
      blaze = Math.max(blaze, cue.blaze);
      this.flash = Math.max(this.flash, cue.flash);
      if (cue.ticksLeft <= 0)
        this.fire = Math.max(this.fire, progress(cue.ticksLeft, -FIRE_TICKS.out, -FIRE_TICKS.held));
    }
    this.y = approach(this.y, wantedY, 12, seconds);
    this.blaze = approach(this.blaze, blaze, 14, seconds);
  }

  draw(sprites: Sprites, { look, vigour }: MinderBearing): void {
    const x = MOUTH_X + this.flash * RECOIL;
    sprites.frame(this.side);
    sprites.paint(look.light);
    sprites.add(parts.pillar, PILLAR_X, -ARENA_HALF_HEIGHT);
    sprites.add(parts.pole, x + HORSE.poleX, -ARENA_HALF_HEIGHT);
    sprites.add(this.side < 0 ? parts.ivory : parts.jet, x, this.y);
    sprites.shine(LIME, (0.2 + this.blaze * 0.3) * vigour);
    sprites.add(parts.glow, x + HORSE.eye.x, this.y + HORSE.eye.y, 0, 1.1);
  }

  drawFire(sprites: Sprites, { time }: MinderBearing): void {
    const { blaze, fire, flash, y } = this;
    const flicker = waver(time, 7, this.side) * 0.2;
    sprites.frame(this.side);
    sprites.shine(LIME, blaze * 0.18);
    sprites.add(parts.glow, MOUTH_X - 10, y, 0, 4.4);
    sprites.shine(LIME, fire);
    sprites.add(parts.burst, MOUTH_X - 10, y, flicker, 0.8 + flash * 0.24);
    sprites.shine(UNTINTED, fire);
    sprites.add(parts.burst, MOUTH_X - 10, y, 0.3 - flicker, 0.36);
  }

  /** The light that it throws on the floor, and the lanes of its breath if they go some `way` round. */
  drawSpill(floor: Sprites, way: number): void {
    floor.frame(this.side);
    floor.shine(LIME, this.blaze * 0.22);
    floor.add(parts.spill, ARENA_HALF_WIDTH, this.y, Math.PI, 1.4);
    floor.shine(LIME, this.blaze * Math.abs(way));
    floor.add(parts.lanes, LANES_X, this.y, 0, -1, way * this.side);
    floor.frame();
  }
}
