import type { Texture } from 'three';
import { lerp, progress } from '../../../../../game/core/maths';
import { ARENA } from '../../../../../game/run/arena';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BEAD, GILT } from '../../../../../game/run/descent/content/waves/figures';
import { HORNS, WIRE } from '../../../../../game/run/descent/content/waves/wound-up';
import { PIXELS_PER_UNIT } from '../stage/atlas';
import { Sprites, UNTINTED } from '../stage/sprites';
import type { BulletDress, Lighting } from '../stage/stage-set';
import { JACK_ATLAS, WIRE_LENGTH } from './parts';

/** More than are ever fired while one spring is in the air. */
const MOST_IDS = 1024;
/** How many straight pieces join two beads, and how far each is drawn past its ends, in pixels. */
const [PIECES, OVERLAP] = [2, 0.4];
/** How much larger the beads are on the near side of a loop. */
const SWELL = 1.2;
/** One bead in so many is a star. */
const STAR_EVERY = 7;
/** In units: how far from the horn a bead would have lost all its heat. */
const COOLING = 9;

const { parts } = JACK_ATLAS;

/** Catmull and Rom's curve, between the middle two of four values. */
function spline(p: Float32Array, t: number): number {
  const bend = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] + t * (3 * (p[1] - p[2]) + p[3] - p[0]);
  return p[1] + (t * (p[2] - p[0] + t * bend)) / 2;
}

/** A bullet is cut off by the walls and its dress is not, so that fades as it meets them. */
function opacityAt(x: number, y: number): number {
  const inset = Math.min(ARENA.halfWidth - Math.abs(x), ARENA.halfHeight - Math.abs(y));
  return progress(inset, 0, WIRE.radius * 2);
}

/** Strings the beads of a thrown spring on a dim wire, and shades them so that its loops stand out. */
export class Wire implements BulletDress {
  readonly sprites: Sprites;
  readonly taillessRadius = WIRE.radius;
  /** Where each bead is in the field, by its id. A spring's are fired in order. */
  private readonly indices = new Int16Array(MOST_IDS);
  private readonly xs = new Float32Array(4);
  private readonly ys = new Float32Array(4);

  constructor(picture: Texture) {
    this.sprites = new Sprites(JACK_ATLAS, picture);
  }

  draw(bullets: BulletField, blend: number, lighting: Lighting): void {
    const { indices, xs, ys } = this;
    const ticksBehind = (1 - blend) * bullets.pace;
    let [first, last] = [bullets.nextId, 0];
    indices.fill(-1);
    this.sprites.frame();
    for (let index = 0; index < bullets.count; index++) {
      if (bullets.isHazard[index] || !bullets.isFlying(index) || bullets.life[index] < 0) continue;
      if (bullets.radius[index] !== WIRE.radius) {
        this.glaze(bullets, index, ticksBehind, lighting);
        continue;
      }
      indices[bullets.id[index] % MOST_IDS] = index;
      first = Math.min(first, bullets.id[index]);
      last = Math.max(last, bullets.id[index]);
    }
    this.sprites.paint();
    for (let id = first; id < last; id++)
      if (this.indexOf(id + 1) >= 0 && this.place(bullets, id, ticksBehind))
        if (lighting.isLit(xs[1], ys[1])) this.drawLink();
    for (let id = first; id <= last; id++)
      if (this.place(bullets, id, ticksBehind) && lighting.isLit(xs[1], ys[1])) this.drawBead(id);
  }

  private indexOf(id: number): number {
    return this.indices[(id + MOST_IDS) % MOST_IDS];
  }

  /** Finds a bead, the one before it and the two after. One that is missing is put with its neighbour. */
  private place(bullets: BulletField, id: number, ticksBehind: number): boolean {
    let index = this.indexOf(id);
    if (index < 0) return false;
    for (let point = 0; point < 4; point++) {
      if (this.indexOf(id + point - 1) >= 0) index = this.indexOf(id + point - 1);
      this.xs[point] = bullets.x[index] - bullets.vx[index] * ticksBehind;
      this.ys[point] = bullets.y[index] - bullets.vy[index] * ticksBehind;
    }
    return true;
  }

  /** His other plain beads are of the same glass. */
  private glaze(
    bullets: BulletField,
    index: number,
    ticksBehind: number,
    lighting: Lighting,
  ): void {
    const radius = bullets.radius[index];
    if (bullets.shape[index] !== BEAD.shape || radius === GILT.radius) return;
    const x = bullets.x[index] - bullets.vx[index] * ticksBehind;
    const y = bullets.y[index] - bullets.vy[index] * ticksBehind;
    if (!lighting.isLit(x, y)) return;
    this.sprites.paint(UNTINTED, opacityAt(x, y));
    this.sprites.add(
      parts.gumball,
      x * PIXELS_PER_UNIT,
      -y * PIXELS_PER_UNIT,
      0,
      radius / WIRE.radius,
    );
  }

  private drawBead(id: number): void {
    const { sprites, xs, ys } = this;
    const opacity = opacityAt(xs[1], ys[1]);
    const outX = xs[1] - HORNS.left.x;
    const outY = ys[1] - HORNS.left.y;
    const flown = Math.sqrt(outX * outX + outY * outY);
    const alongX = xs[0] - xs[2];
    const alongY = ys[0] - ys[2];
    // The far side of a loop is where it doubles back toward the horn.
    const lengths = flown * Math.sqrt(alongX * alongX + alongY * alongY);
    const nearness = progress((outX * alongX + outY * alongY) / (lengths || 1), -0.7, 1);
    const size = lerp(1, SWELL, nearness);
    const x = xs[1] * PIXELS_PER_UNIT;
    const y = -ys[1] * PIXELS_PER_UNIT;
    sprites.paint(UNTINTED, opacity);
    if (id % STAR_EVERY === 0) {
      sprites.add(parts.star, x, y, flown * 2);
      return;
    }
    sprites.add(parts.coolBead, x, y, 0, size);
    sprites.paint(
      UNTINTED,
      opacity * Math.min(1, nearness * 0.8 + Math.max(0, 0.5 - flown / COOLING)),
    );
    sprites.add(parts.hotBead, x, y, 0, size);
  }

  private drawLink(): void {
    const { sprites, xs, ys } = this;
    for (let piece = 0; piece < PIECES; piece++) {
      const x = spline(xs, piece / PIECES);
      const y = spline(ys, piece / PIECES);
      if (Math.abs(x) > ARENA.halfWidth || Math.abs(y) > ARENA.halfHeight) continue;
      const across = (spline(xs, (piece + 1) / PIECES) - x) * PIXELS_PER_UNIT;
      const down = (y - spline(ys, (piece + 1) / PIECES)) * PIXELS_PER_UNIT;
      const length = Math.sqrt(across * across + down * down) + OVERLAP;
      sprites.add(
        parts.wire,
        x * PIXELS_PER_UNIT + across / 2,
        -y * PIXELS_PER_UNIT + down / 2,
        Math.atan2(down, across),
        length / WIRE_LENGTH,
        1,
      );
    }
  }
}
