import type { IUniform, OrthographicCamera } from 'three';
import { lerp } from '../../../game/core/maths';
import { Random } from '../../../game/core/random';
import type { FlatQuads, QuadStyle } from './flat-quads';
import type { Rgb } from './palette';
import { createSparkBatch, streak } from './spark-shapes';

const MOTE_COUNT = 36;
const OUTLINED_ABOVE = 0.1;

/** Slow diamonds that rise on both sides of a clear centre. */
export class Motes {
  readonly batch: FlatQuads;
  /** How far from the centre they begin, in world units. */
  clearance = 0;
  private readonly motes;
  private styles: readonly QuadStyle[] = [];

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

  dress(left: Rgb, right: Rgb): void {
    this.styles = this.motes.map(({ side, size, alpha }) => ({
      ...streak(side ? right : left, size),
      alpha,
      detail: size > OUTLINED_ABOVE ? 0.02 : 0,
    }));
  }

  update(seconds: number, { left, right, top, bottom }: OrthographicCamera): void {
    this.batch.clear();
    const reach = Math.max(-left, right, this.clearance + 3);
    for (let index = 0; index < this.styles.length; index++) {
      const mote = this.motes[index];
      mote.height = (mote.height + mote.rise * seconds) % 1;
      const x = lerp(this.clearance, reach, mote.across) * (mote.side ? 1 : -1);
      const y = lerp(bottom, top, mote.height);
      this.batch.add(this.styles[index], x, y, 1, 0, 1, Math.sin(mote.height * Math.PI));
    }
  }
}
