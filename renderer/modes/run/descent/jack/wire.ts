import type { Texture } from 'three';
import { ARENA } from '../../../../../game/run/arena';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { WIRE } from '../../../../../game/run/descent/content/waves/wound-up';
import { PIXELS_PER_UNIT } from '../stage/atlas';
import { Sprites } from '../stage/sprites';
import type { BulletDress, Lighting } from '../stage/stage-set';
import { JACK_ATLAS, WIRE_LENGTH } from './parts';

/** More than are ever fired while one spring is in the air. */
const MOST_IDS = 1024;
/** How many straight pieces join two beads, and how far each is drawn past its ends, in pixels. */
const [PIECES, OVERLAP] = [5, 2.4];

/** Catmull and Rom's curve, between the middle two of four values. */
function spline(p: Float32Array, t: number): number {
  const bend = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] + t * (3 * (p[1] - p[2]) + p[3] - p[0]);
  return p[1] + (t * (p[2] - p[0] + t * bend)) / 2;
}

/** Joins the beads of a thrown spring into one wire, which passes over itself at each loop. */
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
    for (let index = 0; index < bullets.count; index++) {
      if (bullets.radius[index] !== WIRE.radius || bullets.isHazard[index]) continue;
      if (!bullets.isFlying(index) || bullets.life[index] < 0) continue;
      indices[bullets.id[index] % MOST_IDS] = index;
      first = Math.min(first, bullets.id[index]);
      last = Math.max(last, bullets.id[index]);
    }
    this.sprites.frame();
    this.sprites.paint();
    for (let id = first; id < last; id++) {
      if (this.indexOf(id) < 0 || this.indexOf(id + 1) < 0) continue;
      for (let point = 0; point < 4; point++) {
        let index = this.indexOf(id + point - 1);
        if (index < 0) index = this.indexOf(point === 0 ? id : id + 1);
        xs[point] = bullets.x[index] - bullets.vx[index] * ticksBehind;
        ys[point] = bullets.y[index] - bullets.vy[index] * ticksBehind;
      }
      if (lighting.isLit(xs[1], ys[1])) this.drawLink();
    }
  }

  private indexOf(id: number): number {
    return this.indices[(id + MOST_IDS) % MOST_IDS];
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
        JACK_ATLAS.parts.wire,
        x * PIXELS_PER_UNIT + across / 2,
        -y * PIXELS_PER_UNIT + down / 2,
        Math.atan2(down, across),
        length / WIRE_LENGTH,
        1,
      );
    }
  }
}
