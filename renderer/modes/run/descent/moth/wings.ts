import { lerp } from '../../../../../game/core/maths';
import type { FoePose } from '../stage/foe-pose';
import { scatter, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import { EYESPOT, MOTH_ATLAS, WING_ROOT } from './parts';

const { parts } = MOTH_ATLAS;

/** In radians a second, and in radians: how far the left wing lags, and how far each swings. */
const BEAT = { rate: 2.4, lag: 1.3, swing: 0.045 };
/** In radians: both are rolled, as its head is cocked. */
const ROLL = 0.025;
/** The share of its span that a wing loses as it sweeps forward. */
const FORESHORTENING = 0.07;
/** How many scales each wing sheds, how many lives a second each has, and how far it falls. */
const DUST = { count: 18, plainCount: 8, pace: 0.16, fall: 330 };

/** `gaze` is how far its eyespot has turned, in pixels. The pupil is a slit while Moth attacks. */
export function drawForewing(sprites: Sprites, pose: FoePose, side: number, gaze: number): void {
  const { time, fury, windUp, recoil, slump, peace, vigour } = pose;
  const phase = time * BEAT.rate + (side < 0 ? BEAT.lag : 0);
  const droop = (1 + Math.sin(phase) * vigour) * BEAT.swing + slump * 0.3 - (windUp + recoil) * 0.1;
  const span = 1 - (1 + Math.cos(phase)) * 0.5 * FORESHORTENING - slump * 0.1;
  sprites.frame(side, WING_ROOT.x * side, WING_ROOT.y, droop * side - ROLL);
  sprites.paint();
  sprites.add(parts.forewing, 0, 0, 0, span, 1);
  const [x, y] = [(EYESPOT.x - WING_ROOT.x) * span + gaze * side, EYESPOT.y - WING_ROOT.y];
  sprites.add(parts.pupil, x, y, 0, 1.4 - fury * 0.5 + peace * 0.6, 1);
}

/** It falls outside the arena, where none of it can be taken for a bullet. */
export function drawWingDust(sprites: Sprites, { time }: FoePose, side: number): void {
  const count = sprites.isRich ? DUST.count : DUST.plainCount;
  sprites.frame(side);
  for (let index = 0; index < count; index++) {
    const seed = index * 7 + side * 300;
    const age = (time * DUST.pace * (0.6 + scatter(seed)) + scatter(seed + 1)) % 1;
    const x = lerp(400, 640, scatter(seed + 2)) + waver(time, 0.3, seed) * 14;
    const y = lerp(-400, -40, scatter(seed + 3)) + age * DUST.fall;
    const size = (0.35 + scatter(seed + 4) ** 3 * 0.9) * (1 + waver(time, 1.1, seed) * 0.25);
    sprites.paint(UNTINTED, Math.min(1, Math.sin(age * Math.PI) * 3));
    sprites.add(parts.scale, x, y, 0, size);
  }
}
