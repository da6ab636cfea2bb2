import type { IUniform } from 'three';
import { FlatQuads, type QuadStyle } from './flat-quads';
import { floatDefines } from './material';
import type { Rgb } from './palette';
import sparkShader from './shaders/spark.frag?raw';

export const SPARK_SHAPE = { DIAMOND: 0, DISC: 1 } as const;

export function createSparkBatch(uPixel: IUniform<number>): FlatQuads {
  return new FlatQuads(sparkShader, { uPixel }, floatDefines(SPARK_SHAPE));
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
