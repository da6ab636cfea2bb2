import { magnitude, progress } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BEAD } from '../../../../../game/run/descent/content/seamstress/workbox';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH, PIXELS_PER_UNIT as UNIT } from '../stage/atlas';
import type { Sprites } from '../stage/sprites';
import type { Arm } from './arm';
import { GOLD_THREAD } from './looks';
import { Thread } from './thread';

/** A thread fades out over so many pixels, as its bead crosses a wall. */
const LET_GO = 30;
/** It fades too as it pays out between these lengths, so that threads do not tangle the cloth. */
const PAID_OUT = { from: 390, to: 470 };
const FINGERS = 2;
const STRENGTH = { core: 0.75, glow: 0.16 };

/** The threads by which a hand leads the beads that it has made, one to each of its first fingers. */
export class Leads {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };
  /** The id of each finger's bead. */
  private readonly held = Array.from({ length: FINGERS }, () => -1);
  private newest = -1;
  private finger = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly arm: Arm,
  ) {
    this.thread = new Thread(sprites);
  }

  draw(bullets: BulletField, time: number): void {
    this.takeUp(bullets);
    const { sprites, thread, end, held, arm } = this;
    const { count, id, x, y } = bullets;
    sprites.frame();
    for (let index = 0; index < count; index++) {
      const finger = held.indexOf(id[index]);
      if (finger < 0) continue;
      const nail = arm.nails[finger + 1] ?? arm.point;
      end.x = x[index] * UNIT;
      end.y = -y[index] * UNIT;
      const room = Math.min(
        ARENA_HALF_WIDTH - Math.abs(end.x),
        ARENA_HALF_HEIGHT - Math.abs(end.y),
      );
      const spent = progress(magnitude(end.x - nail.x, end.y - nail.y), PAID_OUT.from, PAID_OUT.to);
      const shown = progress(room, -LET_GO / 2, LET_GO / 2) * (1 - spent);
      const phase = time * 3 + finger;
      sprites.shine(GOLD_THREAD, STRENGTH.core * shown);
      thread.from(nail.x, nail.y, 0.75).hangTo(end, 14, 4, phase);
      sprites.shine(GOLD_THREAD, STRENGTH.glow * shown);
      thread.from(nail.x, nail.y, 3.5).hangTo(end, 14, 4, phase);
    }
  }

  private takeUp({ count, id, x, radius }: BulletField): void {
    const { held, arm } = this;
    const known = this.newest;
    for (let index = 0; index < count; index++) {
      if (id[index] <= known) continue;
      this.newest = Math.max(this.newest, id[index]);
      if (radius[index] !== BEAD.radius || !arm.worksAt(x[index] * UNIT)) continue;
      this.finger = (this.finger + 1) % held.length;
      held[this.finger] = id[index];
    }
  }
}
