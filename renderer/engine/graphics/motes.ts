import type { IUniform, OrthographicCamera } from 'three';
import { lerp } from '../../../game/core/maths';
import { Random } from '../../../game/core/random';
import type { FlatQuads } from './flat-quads';
import type { Rgb } from './palette';
import { createSparkBatch, streak } from './spark-shapes';

const MOTE_COUNT = 36;
const OUTLINED_ABOVE = 0.1;

/** Slow diamonds that rise on both sides of a clear centre. */
export class Motes {
  readonly batch: FlatQuads;
  colours: readonly [left: Rgb, right: Rgb] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  /** How far from the centre they begin, in world units. */
  clearance = 0;
  private readonly motes;

  constructor(uPixel: IUniform<number>) {
    const random = new Random(7);
    this.batch = createSparkBatch(uPixel);
    this.motes = Array.from({ length: MOTE_COUNT }, (_, index) => ({
      side: index % 2,
      across: random.fraction(),
      height: random.fraction(),
      rise: random.between(0.01, 0.03),
      size: 0.035 + random.fraction() ** 3 * 0.12,
      alpha: random.between(0.2, 0.6),
    }));
  }

  update(seconds: number, { left, right, top, bottom }: OrthographicCamera): void {
    this.batch.clear();
    for (const mote of this.motes) {
      mote.height = (mote.height + mote.rise * seconds) % 1;
      const x = lerp(this.clearance, Math.max(-left, right, this.clearance + 3), mote.across);
      const style = {
        ...streak(this.colours[mote.side], mote.size),
        alpha: mote.alpha * Math.sin(mote.height * Math.PI),
        detail: mote.size > OUTLINED_ABOVE ? 0.02 : 0,
      };
      this.batch.add(style, mote.side ? x : -x, lerp(bottom, top, mote.height));
    }
  }
}
