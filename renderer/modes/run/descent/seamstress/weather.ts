// What moves in the air about her.

import { lerp, TAU } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { scatter, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import type { Arm } from './arm';
import { GOLD_THREAD, type SeamstressBearing } from './looks';
import { SEAMSTRESS_ATLAS } from './parts';
import { Thread } from './thread';

const { parts } = SEAMSTRESS_ATLAS;

const RAIN = { drops: 22, colour: rgb('#b4d0ff') };
const MOTHS = 6;
const HAIRS = 3;
const REINS = 3;
const LOOSE_ENDS = 20;
/** Beyond any window's edge, in pixels. */
const FAR_X = 900;

export class Weather {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };

  constructor(
    private readonly sprites: Sprites,
    private readonly bearing: SeamstressBearing,
  ) {
    this.thread = new Thread(sprites);
  }

  /** It falls in one of the four worlds only. */
  drawRain(): void {
    const { sprites, thread } = this;
    sprites.frame();
    for (let drop = 0; drop < RAIN.drops; drop++) {
      const age = (this.bearing.time * 1.3 + scatter(drop)) % 1;
      const x = lerp(400, 760, scatter(drop + 30)) - age * 90;
      const y = lerp(-520, -170, age);
      sprites.shine(RAIN.colour, Math.sin(age * Math.PI) * 0.5);
      thread.from(x, y, 0.6).to(x - 8, y + 30);
    }
  }

  /** Her hair runs out as thread, into the seams. */
  drawHairs(): void {
    const { sprites, thread, end } = this;
    const { time, look, collapse } = this.bearing;
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side);
      for (let hair = 0; hair < HAIRS; hair++) {
        end.x = FAR_X - hair * 50;
        end.y = lerp(-470, -300, hair / (HAIRS - 1));
        sprites.paint(look.light, 0.55 * (1 - collapse));
        thread.from(200, -370 + hair * 22, 0.6);
        thread.hangTo(end, 10, 20 + look.frenzy * 14, time * 1.2 + hair * 1.9 + side);
      }
    }
  }

  /** The threads by which a hand holds up a sky. They go slack when she lets go. */
  drawReins({ side, pose }: Arm): void {
    const { sprites, thread, end } = this;
    const { time, vigour, collapse } = this.bearing;
    sprites.frame(side);
    sprites.paint(GOLD_THREAD, 1 - collapse);
    for (let rein = 0; rein < REINS; rein++) {
      end.x = 560 + rein * 60;
      end.y = -88 - rein * 13;
      thread.from(pose[0], pose[1], 0.8);
      thread.hangTo(end, (1 - vigour) * 70, 3, time * 3 + rein);
    }
  }

  /** Threads lift off her as she unravels, and all at once as she falls. */
  drawLooseEnds(): void {
    const { sprites, thread, end } = this;
    const { time, look, collapse, roar, peace } = this.bearing;
    const undone = Math.max(look.frenzy * 0.6, collapse, roar) * (1 - peace);
    for (let loose = 0; loose < LOOSE_ENDS * undone; loose++) {
      const age = (time * 0.16 + scatter(loose)) % 1;
      const x = lerp(70, 520, scatter(loose + 9)) + age * 110;
      const y = lerp(-220, -300, scatter(loose + 17)) - age * 190;
      end.x = x + 50;
      end.y = y - 70;
      sprites.frame(loose % 2 ? 1 : -1);
      sprites.paint(look.light, Math.sin(age * Math.PI));
      thread.from(x, y, 0.7).hangTo(end, 0, 13, time * 3 + loose);
    }
  }

  drawMoths(): void {
    const { sprites } = this;
    const { time } = this.bearing;
    sprites.paint(UNTINTED, 0.9);
    for (let moth = 0; moth < MOTHS; moth++) {
      const x =
        (lerp(400, 600, scatter(moth + 3)) + waver(time, 0.07, moth) * 40) * (moth % 2 ? 1 : -1);
      const y = lerp(-400, 120, moth / MOTHS) + waver(time, 0.11, moth + 7) * 40;
      const spread = 0.65 + Math.cos(time * TAU * 2.5 + moth) * 0.35;
      for (let side = -1; side <= 1; side += 2) {
        sprites.frame(side, x, y, waver(time, 0.2, moth) * 0.7, 0.5 + scatter(moth) * 0.3);
        sprites.add(parts.moth, 0, 0, 0, spread, 1);
      }
    }
  }
}
