// What moves in the air about her.

import { lerp } from '../../../../../game/core/maths';
import { scatter } from '../stage/motion';
import type { Sprites } from '../stage/sprites';
import type { SeamstressBearing } from './looks';
import { Thread } from './thread';

const LOOSE_ENDS = 12;

export class Weather {
  private readonly thread: Thread;
  private readonly end = { x: 0, y: 0 };

  constructor(
    private readonly sprites: Sprites,
    private readonly bearing: SeamstressBearing,
  ) {
    this.thread = new Thread(sprites);
  }

  /** Threads lift off her as she cries out, and as she falls. */
  drawLooseEnds(): void {
    const { sprites, thread, end } = this;
    const { time, look, collapse, roar, peace } = this.bearing;
    const undone = Math.max(collapse, roar) * (1 - peace);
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
