import type { Texture } from 'three';
import { ARENA } from '../../../../../game/run/arena';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { FLAME_RADIUS } from '../../../../../game/run/descent/content/waves/to-the-flame';
import { GILDED_RADIUS } from '../../../../../game/run/descent/formation';
import { PIXELS_PER_UNIT } from '../stage/atlas';
import { waver } from '../stage/motion';
import { Sprites, UNTINTED } from '../stage/sprites';
import type { BulletDress, Lighting } from '../stage/stage-set';
import { MOTH_ATLAS } from './parts';

const { parts } = MOTH_ATLAS;

/** In radians a second. */
const WING_BEAT = 14;

/** Makes moths of the gilded orbs, with wings of harmless light, and a flame of the bar. */
export class Flight implements BulletDress {
  readonly sprites: Sprites;
  time = 0;
  /** Whether the flame was to be seen, when it last drew. */
  hasFlame = false;

  constructor(picture: Texture) {
    this.sprites = new Sprites(MOTH_ATLAS, picture);
  }

  draw(bullets: BulletField, blend: number, lighting: Lighting): void {
    const { sprites, time } = this;
    const { count, vx, vy, radius } = bullets;
    const ticksBehind = (1 - blend) * bullets.pace;
    this.hasFlame = false;
    for (let index = 0; index < count; index++) {
      if (!bullets.isFlying(index) || bullets.isHazard[index]) continue;
      const x = bullets.x[index] - vx[index] * ticksBehind;
      const y = bullets.y[index] - vy[index] * ticksBehind;
      const isOutside = Math.abs(x) > ARENA.halfWidth || Math.abs(y) > ARENA.halfHeight;
      if (isOutside || !lighting.isLit(x, y)) continue;
      sprites.frame(1, x * PIXELS_PER_UNIT, -y * PIXELS_PER_UNIT);
      if (radius[index] === FLAME_RADIUS) this.drawFlame();
      if (radius[index] !== GILDED_RADIUS) continue;
      const span = 0.88 + 0.12 * Math.sin(time * WING_BEAT + y * 2);
      sprites.shine(UNTINTED, 1);
      sprites.add(parts.flutter, 0, 0, Math.atan2(-vy[index], vx[index]), 1, span);
    }
  }

  private drawFlame(): void {
    this.hasFlame = true;
    const flicker = waver(this.time, 1.9, 0);
    this.sprites.paint();
    this.sprites.add(parts.flame, 0, 0, 0, 1, 1 + flicker * 0.06, flicker * 0.08);
  }
}
