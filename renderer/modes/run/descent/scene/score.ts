import type { IUniform } from 'three';
import { ARENA } from '../../../../../game/run/arena';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../../game/run/bullet-shapes';
import { FlatQuads } from '../../../../engine/graphics/flat-quads';
import { rgb } from '../../../../engine/graphics/palette';
import { ARENA_HALF_SIZE } from '../../scene/arena-floor';
import { PIXELS_PER_UNIT } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { GLYPH, type Glyphs, glyph } from './glyphs';
import { EMBER } from './looks';
import staveShader from './shaders/stave.frag?raw';

/** A power of two, above the bullets that a boss has in the air at once. */
const ID_SLOTS = 512;
/** Neighbours in a front head within this cosine of each other. Those across its hole do not. */
const NEIGHBOURS = { leastCosine: 0.98, mostCosine: 0.9999, mostUnits: 1.5 };
const STEM_ROOM_UNITS = 0.9;
const RIPPLE_PER_TICK = 0.06;
/** Slower than this across its way, in units a tick, a bullet runs straight. */
const STRAIGHT = 0.0001;

const stave = { ...glyph(0.5, EMBER, 4, 2.1), glow: 0, detail: 0.5 };
const thread = { ...glyph(GLYPH.BOX, rgb('#ff7a3c'), 0.5, 0.012), glow: 0.04, alpha: 0.5 };
const column = { ...glyph(GLYPH.HALO, rgb('#ff8a30'), 0.4, 7), alpha: 0.3 };
const flare = { ...glyph(GLYPH.HALO, rgb('#ffa040'), 2.4, 1.1), alpha: 1 };
const NOTE = rgb('#e85c34');
const stem = { ...glyph(GLYPH.BOX, NOTE, 0.02, 0.32), glow: 0.02, alpha: 0.85 };
const flag = { ...glyph(GLYPH.TAIL, NOTE, 0.22, 0.085), alpha: 1 };

/** Harmless light under a boss's bullets, which ties them to each other and to what played them. */
export class Score {
  readonly staves: FlatQuads;
  /** Where in the field each bullet is, by the low bits of its id. */
  private readonly places = new Int32Array(ID_SLOTS);

  constructor(
    uPixel: IUniform<number>,
    private readonly glyphs: Glyphs,
  ) {
    this.staves = new FlatQuads(staveShader, { uPixel, uHalf: ARENA_HALF_SIZE });
  }

  draw({ all }: Cues, bullets: BulletField, blend: number, isCalm: boolean): void {
    for (let index = 0; index < all.length; index++) {
      if (all[index].isAlight) this.drawCue(all[index], isCalm);
    }
    this.drawNotes(bullets, blend);
  }

  private drawCue(cue: Cue, isCalm: boolean): void {
    const { glyphs } = this;
    const { gesture, side, blaze } = cue;
    const x = cue.x / PIXELS_PER_UNIT;
    if (gesture === 'key') glyphs.add(column, x, ARENA.halfHeight, 1, 0, 1, blaze);
    else if (gesture === 'horn') {
      stave.detail = Math.max(0, -cue.ticksLeft);
      stave.shape = isCalm ? 0 : stave.detail * RIPPLE_PER_TICK;
      this.staves.add(stave, x - side * stave.length, -cue.y / PIXELS_PER_UNIT, -side, 0, 1, blaze);
    } else {
      glyphs.add(flare, x, ARENA.halfHeight, 1, 0, 1, gesture === 'slam' ? cue.flash : blaze * 0.7);
      if (gesture === 'slam') glyphs.add(flare, x, -ARENA.halfHeight, 1, 0, 1, cue.flash);
    }
  }

  /** The drop fired before it falls just behind it, where its stem would stand. */
  private hasRoomForStem({ count, id, x, y }: BulletField, index: number): boolean {
    const before = this.places[(id[index] - 1) & (ID_SLOTS - 1)];
    if (before >= count || id[before] !== id[index] - 1) return true;
    return Math.abs(x[before] - x[index]) + Math.abs(y[before] - y[index]) > STEM_ROOM_UNITS;
  }

  private drawNotes(bullets: BulletField, blend: number): void {
    const { glyphs, places } = this;
    const { count, id, vx, vy } = bullets;
    const ticksBehind = (1 - blend) * bullets.pace;
    for (let index = 0; index < count; index++) places[id[index] & (ID_SLOTS - 1)] = index;
    for (let index = 0; index < count; index++) {
      if (bullets.shape[index] !== BULLET_SHAPE.orb || !bullets.isFlying(index)) continue;
      const x = bullets.x[index] - vx[index] * ticksBehind;
      const y = bullets.y[index] - vy[index] * ticksBehind;
      const next = places[(id[index] + 1) & (ID_SLOTS - 1)];
      const hasNext = next < count && id[next] === id[index] + 1;
      if (Math.abs(vx[index]) < STRAIGHT && this.hasRoomForStem(bullets, index)) {
        const stemX = x + bullets.radius[index] - stem.length;
        glyphs.add(stem, stemX, y + stem.width);
        glyphs.add(flag, stemX + 0.13, y + stem.width * 2 - 0.2, -0.6, 0.8);
      }
      if (!hasNext) continue;
      const speeds = (vx[index] ** 2 + vy[index] ** 2) * (vx[next] ** 2 + vy[next] ** 2);
      const cosine = (vx[index] * vx[next] + vy[index] * vy[next]) / Math.sqrt(speeds);
      if (!(cosine > NEIGHBOURS.leastCosine && cosine < NEIGHBOURS.mostCosine)) continue;
      const across = bullets.x[next] - vx[next] * ticksBehind - x;
      const up = bullets.y[next] - vy[next] * ticksBehind - y;
      const span = Math.sqrt(across * across + up * up);
      if (span === 0 || span > NEIGHBOURS.mostUnits) continue;
      thread.length = span / 2;
      glyphs.add(thread, x + across / 2, y + up / 2, across / span, up / span);
    }
  }
}
