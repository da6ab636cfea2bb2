// What moves in the air about her.

import { lerp } from '../../../../../game/core/maths';
import { scatter } from '../stage/motion';
import type { Sprites } from '../stage/sprites';
import type { SeamstressBearing } from './looks';
import { Thread } from './thread';

const HAIRS = 3;
const LOOSE_ENDS = 12;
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

  /** Her hair runs out as thread, into the seams. */
  drawHairs(): void {
    const { sprites, thread, end } = this;
    const { time, look, collapse } = this.bearing;
    for (let side = -1; side <= 1; side += 2) {
      sprites.frame(side);
      for (let hair = 0; hair < HAIRS; hair++) {
        end.x = FAR_X - hair * 50;
        end.y = lerp(-470, -300, hair / (HAIRS - 1));
        sprites.paint(look.light, 0.3 * (1 - collapse));
        thread.from(200, -370 + hair * 22, 0.6);
        thread.hangTo(end, 10, 20 + look.frenzy * 14, time * 1.2 + hair * 1.9 + side);
      }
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
}
