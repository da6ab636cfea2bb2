// What she does to the arena itself. All of it lies under the bullets, and is far dimmer.

import { clamp, magnitude, TAU } from '../../../../../game/core/maths';
import { type Box, type Ground, WALL_MARGIN } from '../../../../../game/run/arena';
import type { BattleState } from '../../../../../game/run/descent/battle';
import type { Handiwork } from '../../../../../game/run/descent/boss';
import { WARP } from '../../../../../game/run/descent/content/seamstress/sewing';
import { COLOURS } from '../../../../engine/graphics/palette';
import {
  ARENA_HALF_HEIGHT as HALF_HEIGHT,
  ARENA_HALF_WIDTH as HALF_WIDTH,
  PIXELS_PER_UNIT as UNIT,
} from '../stage/atlas';
import { approach, scatter } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { GOLD_THREAD, PALE_THREAD } from './looks';
import { SEAMSTRESS_ATLAS } from './parts';
import { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

const LEASH_DASHES = 48;
const SEAM_CROSSES = 14;
/** A soul this near a sewn edge is seen coming in at the other, in pixels. */
const ECHO_REACH = 130;
const PLEATS = { along: 11, down: 8, length: 104 };

export class Cloth {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };
  private time = 0;
  /** From 0 to 1, as a wave begins. */
  private shown = 0;
  private readonly handiworks: Partial<Record<Handiwork, (arena: Box) => void>> = {
    pincushion: () => this.drawCushion(),
    fraying: (arena) => this.drawFringe(arena),
    loom: () => this.drawWarp(),
    gathers: (arena) => this.drawGathers(arena),
  };

  constructor(private readonly sprites: Sprites) {
    this.thread = new Thread(sprites);
  }

  draw({ staging, step, soul, arena }: BattleState, time: number, seconds: number): void {
    this.time = time;
    this.shown = step.kind === 'dodge' ? approach(this.shown, 1, 7, seconds) : 0;
    if (this.shown === 0) return;
    this.sprites.frame();
    if (staging.handiwork) this.handiworks[staging.handiwork]?.(arena);
    if (staging.wraps) this.drawSeams(arena.halfWidth * UNIT, soul.x * UNIT, -soul.y * UNIT);
    if (staging.tether) this.drawTether(staging.tether, soul.x * UNIT, -soul.y * UNIT);
  }

  private drawTether(tether: NonNullable<Ground['tether']>, soulX: number, soulY: number): void {
    const { sprites, thread, end, shown } = this;
    const x = tether.x * UNIT;
    const y = -tether.y * UNIT;
    const length = tether.length * UNIT;
    const slack = Math.max(0, 1 - magnitude(soulX - x, soulY - y) / length);
    sprites.shine(COLOURS.cyan, (0.7 - slack * 0.4) * shown);
    for (let dash = 0; dash < LEASH_DASHES; dash++) {
      const turn = (dash * TAU) / LEASH_DASHES;
      const dashX = x + Math.cos(turn) * length;
      const dashY = y + Math.sin(turn) * length;
      if (Math.abs(dashX) < HALF_WIDTH && Math.abs(dashY) < HALF_HEIGHT)
        thread.from(dashX, dashY).to(dashX - Math.sin(turn) * 9, dashY + Math.cos(turn) * 9);
    }
    end.x = soulX;
    end.y = soulY;
    sprites.shine(slack < 0.03 ? COLOURS.white : COLOURS.cyan, shown);
    thread.from(x, y, 1.3).hangTo(end, slack * 40, slack * 16, this.time * 4);
    sprites.shine(PALE_THREAD, 0.25 * shown);
    thread.from(x, y, 0.8).to(x * 0.6, -HALF_HEIGHT);
    sprites.paint(UNTINTED, shown);
    sprites.add(parts.button, x, y, x * 0.02, 0.85);
  }

  private drawSeams(halfWidth: number, soulX: number, soulY: number): void {
    const { sprites, thread, shown } = this;
    const slide = (this.time * 1.2) % 1;
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side);
      for (let cross = 0; cross < SEAM_CROSSES * shown; cross++) {
        const y = ((cross + 0.5) / SEAM_CROSSES - 0.5) * HALF_HEIGHT * 2;
        sprites.paint();
        sprites.add(parts.cross, halfWidth + 6, y);
        if (cross % 2 === 0) continue;
        const x = halfWidth - 52 + slide * 26;
        sprites.shine(COLOURS.cyan, Math.sin(slide * Math.PI) * 0.55);
        thread
          .from(x, y - 24)
          .to(x + 9, y - 15)
          .to(x, y - 6);
      }
    }
    const reach = halfWidth - WALL_MARGIN * UNIT;
    sprites.frame(soulX > 0 ? -1 : 1, 0, soulY);
    sprites.shine(COLOURS.cyan, 1 - (reach - Math.abs(soulX)) / ECHO_REACH);
    thread
      .from(reach - 16, 0)
      .to(reach, -18)
      .to(reach + 16, 0)
      .to(reach, 18)
      .to(reach - 16, 0);
  }

  private drawCushion(): void {
    this.sprites.paint(UNTINTED, 0.5 * this.shown);
    this.sprites.add(parts.cushion, 0, 0, 0, 0.9);
  }

  /** Only the warp is left where she has pulled the rows out. */
  private drawFringe({ y, halfHeight }: Box): void {
    const { sprites, thread } = this;
    const top = (halfHeight - y) * UNIT;
    sprites.shine(PALE_THREAD, 0.5);
    for (let x = 6 - HALF_WIDTH; x < HALF_WIDTH; x += 12) {
      const fall = (HALF_HEIGHT - top) * (0.45 + scatter(x) * 0.55);
      const sway = Math.sin(this.time * 2 + x * 0.03) * fall * 0.06;
      thread
        .from(x, top, 0.8)
        .to(x + sway * 0.3, top + fall / 2)
        .to(x + sway, top + fall);
    }
  }

  private drawWarp(): void {
    this.sprites.shine(PALE_THREAD, 0.2);
    for (let warp = 0; warp < WARP.threads; warp++) {
      const x = (warp - (WARP.threads - 1) / 2) * WARP.gap * UNIT;
      this.thread.from(x, -HALF_HEIGHT).to(x, HALF_HEIGHT * (this.shown * 2 - 1));
    }
  }

  /** Folds fill the ground that has been lost, and the cord runs round what is left. */
  private drawGathers({ halfWidth, halfHeight }: Box): void {
    const { sprites, thread, end } = this;
    const x = halfWidth * UNIT;
    const y = halfHeight * UNIT;
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side);
      sprites.paint();
      for (let pleat = 0; pleat < PLEATS.down; pleat++) {
        const share = ((pleat + 0.5) / PLEATS.down) * 2 - 1;
        this.drawPleat(x, share * y, HALF_WIDTH, share * (HALF_HEIGHT - 8));
      }
      for (let pleat = 0; pleat < PLEATS.along; pleat++) {
        const share = ((pleat + 0.5) / PLEATS.along) * 2 - 1;
        this.drawPleat(share * x, side * y, share * (HALF_WIDTH - 12), side * HALF_HEIGHT);
      }
    }
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side);
      sprites.paint(GOLD_THREAD, this.shown);
      thread
        .from(0, -y - 6, 2)
        .to(x + 6, -y - 6)
        .to(x + 6, y + 6)
        .to(0, y + 6);
      end.x = HALF_WIDTH + 80;
      end.y = 20;
      thread.from(x + 6, 0, 2).hangTo(end, 8);
    }
  }

  private drawPleat(x: number, y: number, toX: number, toY: number): void {
    const stretch = magnitude(toX - x, toY - y) / PLEATS.length;
    const heading = Math.atan2(toY - y, toX - x);
    this.sprites.add(parts.pleat, x, y, heading, stretch, clamp(stretch * 2, 0, 0.9));
  }
}
