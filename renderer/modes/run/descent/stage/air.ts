import { lerp } from '../../../../../game/core/maths';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { AirPart, Candle } from './air-parts';
import type { Part } from './atlas';
import { scatter, waver } from './motion';
import { type Sprites, UNTINTED } from './sprites';

export const FIRELIGHT = rgb('#ff7a30');

const MOTES = { rich: 36, plain: 22 };

const FLAME_SIZE_PER_RADIUS = 0.085;

/** The life in a room's air: candle flames and dust. */
export class Air {
  time = 0;
  /** How tall the flames stand, where 1 is at rest, and how hard they are blown aside. */
  flare = 1;
  gust = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly parts: Readonly<Record<AirPart, Part>>,
  ) {}

  /** In the present frame. `seed` keeps a mirrored set from flickering in step. */
  drawFlames(candles: readonly Candle[], seed: number): void {
    const { sprites, parts, time, flare, gust } = this;
    for (let index = 0; index < candles.length; index++) {
      const candle = candles[index];
      const x = candle[0];
      const y = candle[1] - candle[2];
      const flicker = waver(time, 1.9, index + seed * 9);
      const size = candle[3] * FLAME_SIZE_PER_RADIUS * Math.sqrt(flare);
      const lean = waver(time, 1.1, index * 3 + seed) * 0.14 - gust * (1 + flicker * 0.4);
      sprites.shine(FIRELIGHT, (0.5 + flicker * 0.1) * flare);
      sprites.add(parts.glow, x, y - 8, 0, size * (sprites.isRich ? 2.4 : 1.4));
      sprites.paint(UNTINTED, Math.min(1, flare * 3));
      const height = size * (1 + flicker * 0.16) * Math.sqrt(flare);
      sprites.add(parts.flame, x, y, 0, size, height, lean);
    }
  }

  /** It rises beside the arena and above it. `pace` is in lives a second. */
  drawDust(colour: Rgb, pace: number): void {
    const { sprites, time } = this;
    const motes = sprites.isRich ? MOTES.rich : MOTES.plain;
    sprites.frame();
    for (let mote = 0; mote < motes; mote++) {
      const age = (time * pace * (0.6 + scatter(mote)) + scatter(mote + 50)) % 1;
      const x = lerp(350, 700, scatter(mote + 100)) + waver(time, 0.12, mote) * 18;
      const y = lerp(240, -300, scatter(mote + 150)) - age * 260;
      sprites.shine(colour, Math.sin(age * Math.PI));
      sprites.add(this.parts.mote, mote % 2 ? x : -x, y, 0, 0.45 + scatter(mote + 200) * 0.7);
    }
  }
}
