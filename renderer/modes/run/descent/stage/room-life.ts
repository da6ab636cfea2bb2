// What moves in a foe's room besides the foe, in stage pixels.
import { lerp } from '../../../../../game/core/maths';
import type { ActId } from '../../../../../game/run/descent/act';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from './air';
import type { Candle } from './air-parts';
import { scatter, waver } from './motion';
import { CRYPT_CANDLES, ENGINE } from './rig';
import { RIG_ATLAS } from './rig-parts';
import type { RigId } from './room-looks';
import { type Sprites, UNTINTED } from './sprites';

const { parts } = RIG_ATLAS;

/** What is adrift in the air: how far each goes in its life, and how it tumbles, in radians a second. */
interface Drift {
  readonly count: number;
  readonly across: number;
  readonly down: number;
  readonly tumble: number;
}

export interface ActAir {
  /** What a rig's fire throws on all about it. */
  readonly firelight: Rgb;
  readonly candles: readonly Candle[];
  readonly drift?: Drift;
  /** What tints the props, and the parts of a rig that are not firing, so that gaudy ones keep back. */
  readonly dusk: Rgb;
  /** How large a muzzle is until it wakes and lunges at the wall. */
  readonly dormantSize: number;
}

export const ACT_AIRS: Record<ActId, ActAir> = {
  ossuary: { firelight: FIRELIGHT, candles: CRYPT_CANDLES, dusk: UNTINTED, dormantSize: 1 },
  playground: {
    firelight: rgb('#98d828'),
    candles: [],
    drift: { count: 10, across: 300, down: 420, tumble: 1.5 },
    dusk: [0.5, 0.3, 0.42],
    dormantSize: 0.6,
  },
  seam: {
    firelight: rgb('#ff3d9e'),
    candles: [],
    drift: { count: 10, across: -60, down: -300, tumble: 0.4 },
    dusk: [0.38, 0.34, 0.6],
    dormantSize: 0.6,
  },
};

type Pivot = readonly [x: number, y: number, scale: number];

interface Ornaments {
  /** Each swings from its pivot, behind the foe, by so many radians. */
  readonly pendants: readonly Pivot[];
  readonly swing: number;
  /** It is part of the engine, and races while the foe attacks. */
  readonly wheel: Pivot;
}

export const ORNAMENTS: Partial<Record<RigId, Ornaments>> = {
  fort: { pendants: [], swing: 0, wheel: [ENGINE.x + 40, ENGINE.y - 98, 0.5] },
  frame: { pendants: [[-570, -362, 1]], swing: 0.22, wheel: [ENGINE.x, ENGINE.y, 1] },
  loom: { pendants: [], swing: 0, wheel: [ENGINE.x, ENGINE.y - 2, 1.04] },
  machine: { pendants: [], swing: 0, wheel: [ENGINE.x + 4, ENGINE.y + 132, 0.74] },
};

/** In radians a second. */
const SWING_RATE = 2.1;
/** In lives a second. */
const DRIFT_PACE = 0.085;
/** A few drift this much lower, over the floor that a tall window shows. */
const FLOOR_DROP = 1000;
const PLAIN_SHARE = 0.5;

export function drawPendants(
  sprites: Sprites,
  { pendants, swing }: Ornaments,
  time: number,
  dusk: Rgb,
): void {
  sprites.frame();
  sprites.paint(dusk);
  for (let index = 0; index < pendants.length; index++) {
    const pivot = pendants[index];
    const angle = Math.cos(time * SWING_RATE + index * 2) * swing;
    sprites.add(parts.pendant, pivot[0], pivot[1], angle, pivot[2]);
  }
}

export function drawWheel(sprites: Sprites, { wheel }: Ornaments, angle: number, dusk: Rgb): void {
  sprites.frame();
  sprites.paint(dusk);
  sprites.add(parts.wheel, wheel[0], wheel[1], angle, wheel[2]);
}

/** Leaves, or moths. They pass behind the arena, where none can be taken for a bullet. */
export function drawDrift(sprites: Sprites, drift: Drift, time: number): void {
  const count = sprites.isRich ? drift.count : drift.count * PLAIN_SHARE;
  sprites.frame();
  for (let flake = 0; flake < count; flake++) {
    const age = (time * DRIFT_PACE * (0.7 + scatter(flake + 300)) + scatter(flake + 350)) % 1;
    const x = lerp(-680, 600, scatter(flake + 400)) + waver(time, 0.2, flake) * 26;
    const y = lerp(-520, -140, scatter(flake + 450)) + (flake % 5 === 0 ? FLOOR_DROP : 0);
    const size = 0.55 + scatter(flake + 500) * 0.6;
    const turn = time * drift.tumble * (flake % 2 ? 1 : -1) + flake;
    sprites.paint(UNTINTED, Math.min(1, Math.sin(age * Math.PI) * 4));
    sprites.add(
      flake % 3 ? parts.flake : parts.otherFlake,
      x + (age - 0.5) * drift.across,
      y + (age - 0.5) * drift.down,
      turn,
      size,
      size * (0.7 + Math.sin(turn * 2.3) * 0.3),
    );
  }
}
