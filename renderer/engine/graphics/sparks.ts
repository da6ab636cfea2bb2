import type { IUniform } from 'three';
import { lerp, type Point, TAU } from '../../../game/core/maths';
import { floatDefines } from './material';
import type { Rgb } from './palette';
import { QuadBatch, type QuadStyle } from './quad-batch';
import sparkShader from './shaders/spark.frag?raw';

export const SPARK_SHAPE = { DIAMOND: 0, DISC: 1 } as const;

export function createSparkBatch(uPixel: IUniform<number>): QuadBatch {
  return new QuadBatch(sparkShader, { uPixel }, floatDefines(SPARK_SHAPE));
}

export interface Spark extends Point {
  readonly style: QuadStyle;
  readonly seconds: number;
  readonly heading?: number;
  /** How far it travels along its heading, slowing as it goes. */
  readonly travel?: number;
  /** Its size at the end, relative to the start. */
  readonly growth?: number;
  readonly delay?: number;
}

export interface Spray {
  readonly colour: Rgb;
  readonly count: number;
  readonly reach: number;
  readonly size?: number;
  readonly seconds?: number;
}

export function streak(colour: Rgb, length: number, width = length): QuadStyle {
  return { shape: SPARK_SHAPE.DIAMOND, colour, length, width, glow: 0.14 };
}

export function outline(
  colour: Rgb,
  radius: number,
  stroke: number,
  shape: number = SPARK_SHAPE.DIAMOND,
): QuadStyle {
  return { shape, colour, length: radius, width: radius, glow: 0.3, detail: stroke };
}

/** Short-lived light that follows a closed-form path, so it needs no stepping. */
export class Sparks {
  private live: (Spark & { age: number })[] = [];

  add(spark: Spark): void {
    this.live.push({ ...spark, age: -(spark.delay ?? 0) });
  }

  spray({ x, y }: Point, { colour, count, reach, size = 0.2, seconds = 0.45 }: Spray): void {
    for (let index = 0; index < count; index++) {
      const style = streak(colour, size * lerp(0.5, 1.3, Math.random()), size * 0.2);
      const heading = ((index + Math.random()) / count) * TAU;
      const travel = reach * lerp(0.45, 1, Math.random());
      this.add({
        x,
        y,
        style,
        heading,
        travel,
        growth: 0.3,
        seconds: seconds * lerp(0.7, 1.2, Math.random()),
      });
    }
  }

  draw(batch: QuadBatch, seconds: number): void {
    for (const spark of this.live) spark.age += seconds;
    this.live = this.live.filter((spark) => spark.age < spark.seconds);
    for (const { x, y, style, age, seconds: life, heading = 0, travel = 0, growth = 1 } of this
      .live) {
      if (age < 0) continue;
      const spent = age / life;
      const eased = 1 - (1 - spent) ** 3;
      const scale = lerp(1, growth, eased);
      const alpha = (style.alpha ?? 1) * Math.min(1, (1 - spent) * 2);
      const [facingX, facingY] = [Math.cos(heading), Math.sin(heading)];
      const sized = { ...style, alpha, length: style.length * scale, width: style.width * scale };
      batch.add(
        sized,
        x + facingX * travel * eased,
        y + facingY * travel * eased,
        facingX,
        facingY,
      );
    }
  }
}
