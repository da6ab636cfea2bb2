// What ties her bullets to her hands: the thread that they are strung on, her tape and her shears.

import { progress, QUARTER_TURN } from '../../../../../game/core/maths';
import type { BulletField } from '../../../../../game/run/bullet-field';
import { BULLET_SHAPE } from '../../../../../game/run/bullet-shapes';
import type { BattleState } from '../../../../../game/run/descent/battle';
import { CROWN_OFFSET, NEEDLE } from '../../../../../game/run/descent/content/seamstress/dare';
import { SHUTTLE } from '../../../../../game/run/descent/content/seamstress/sewing';
import {
  ARENA_HALF_HEIGHT as HALF_HEIGHT,
  ARENA_HALF_WIDTH as HALF_WIDTH,
  slice,
  PIXELS_PER_UNIT as UNIT,
} from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { PALE_THREAD, PINK_THREAD } from './looks';
import { LENGTHS, SEAMSTRESS_ATLAS } from './parts';
import { drawShearsWake, isAtSide } from './shears';
import { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

const [TAPE] = slice(parts.tape, [[0, -22, LENGTHS.tape, 44]]);
/** No soul could pass between stitches that are this close, in units, so a thread misleads nobody. */
const LONGEST_LINK = 0.52;
const SLOTS = 512;

export class Needlework {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };
  /** Where each bullet is in the field, by the end of its id. */
  private readonly slots = new Uint16Array(SLOTS);

  constructor(private readonly sprites: Sprites) {
    this.thread = new Thread(sprites);
  }

  draw({ staging, bullets }: BattleState, cues: Cues): void {
    this.sprites.frame();
    for (let index = 0; index < cues.all.length; index++) {
      const cue = cues.all[index];
      if (!cue.isAlight) continue;
      if (cue.gesture !== 'snip') continue;
      if (staging.handiwork === 'tape' && cue.ticksLeft > 0) this.drawTape(cue);
    }
    if (staging.handiwork === 'shears') drawShearsWake(this.sprites, cues);
    this.drawEyelets(bullets);
    if (staging.handiwork === 'loom') this.drawWefts(bullets);
    if (this.sprites.isRich) this.drawLinks(bullets);
  }

  private drawLinks({ count, id, x, y, shape, warning }: BulletField): void {
    const { sprites, thread, slots } = this;
    for (let index = 0; index < count; index++) slots[id[index] % SLOTS] = index;
    for (let index = 0; index < count; index++) {
      const next = slots[(id[index] + 1) % SLOTS];
      if (next >= count || id[next] !== id[index] + 1 || shape[index] !== BULLET_SHAPE.orb)
        continue;
      const across = x[next] - x[index];
      const up = y[next] - y[index];
      const isInside =
        Math.abs(x[index]) * UNIT < HALF_WIDTH && Math.abs(y[index]) * UNIT < HALF_HEIGHT;
      if (!isInside || across * across + up * up > LONGEST_LINK * LONGEST_LINK) continue;
      sprites.shine(PINK_THREAD, warning[next] > 0 ? 0.3 : 0.75);
      thread.from(x[index] * UNIT, -y[index] * UNIT).to(x[next] * UNIT, -y[next] * UNIT);
    }
  }

  private drawEyelets({ count, x, y, radius }: BulletField): void {
    this.sprites.shine(PALE_THREAD, 0.6);
    for (let index = 0; index < count; index++) {
      if (radius[index] !== NEEDLE.crownRadius) continue;
      const eye = y[index] - Math.sign(y[index]) * CROWN_OFFSET;
      this.sprites.add(parts.eyelet, x[index] * UNIT, -eye * UNIT);
    }
  }

  /** A shuttle pays out its thread behind it. */
  private drawWefts({ count, x, y, vx, radius }: BulletField): void {
    const { sprites, thread, end } = this;
    sprites.shine(PALE_THREAD, 0.5);
    for (let index = 0; index < count; index++) {
      if (radius[index] !== SHUTTLE.radius || Math.abs(x[index]) * UNIT > HALF_WIDTH) continue;
      end.x = x[index] * UNIT;
      end.y = -y[index] * UNIT;
      thread.from(-Math.sign(vx[index]) * HALF_WIDTH, end.y).hangTo(end, 0, 16, x[index] * 2);
    }
  }

  /** It runs out from her hand across the whole cloth. */
  private drawTape(cue: Cue): void {
    const { sprites } = this;
    const isAcross = isAtSide(cue);
    const whole = (isAcross ? HALF_WIDTH : HALF_HEIGHT) * 2;
    const pieces = Math.round(whole / LENGTHS.tape);
    const piece = (whole / pieces) * progress(cue.charge, 0, 0.3);
    if (isAcross) sprites.frame(-cue.side, cue.side * HALF_WIDTH, cue.y);
    else sprites.frame(1, cue.x, -HALF_HEIGHT, QUARTER_TURN);
    sprites.paint(UNTINTED, 0.6);
    for (let index = 0; index < pieces; index++)
      sprites.add(TAPE, index * piece, 0, 0, piece / LENGTHS.tape, 1);
    sprites.frame();
  }
}
