import { clamp, lerp, progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from './air';
import { ARENA_HALF_HEIGHT, ARENA_HALF_WIDTH } from './atlas';
import type { Bearing } from './bearing';
import type { Cue, Cues } from './cues';
import { BELL_X, FLUES, HORNS, KEY_LENGTH, KEYBOARD_TAPER, KEYS } from './layout';
import { scatter, waver } from './motion';
import { ORGANIST_ATLAS } from './parts';
import { type Sprites, UNTINTED } from './sprites';

const { parts } = ORGANIST_ATLAS;

const LID_Y = -ARENA_HALF_HEIGHT;
const KEY_WIDTH = (ARENA_HALF_WIDTH * 2) / KEYS;
const IDLE_SPOUTS = 15;
const SLAMMED_KEYS = 3;
const SPARKS = 8;
const COLD_SPOUT = rgb('#48687c');
const EMBERS = rgb('#e03818');
/** Redder than any bullet. */
const FLUE_FIRE = rgb('#ff5070');
const GILT = rgb('#ffd060');
const COLD_BELL = rgb('#b8b0c0');

/** In points along a horn. */
const BREATH = { points: 300, reach: 264, gap: 27, strengths: [0.9, 0.65, 0.4] };

/** Whole pixels, which unlike fractions can be passed about without making garbage. */
const HORN_PATHS = HORNS.map((horn) =>
  Array.from({ length: BREATH.points }, (_, point) => {
    const t = point / BREATH.points;
    const u = 1 - t;
    const along = (axis: number) =>
      u ** 3 * horn[axis] +
      3 * u * t * (u * horn[axis + 2] + t * horn[axis + 4]) +
      t ** 3 * horn[axis + 6];
    return [Math.round(along(0)), Math.round(along(1))];
  }),
);

/** The fire in the horns and flues, which stand behind him. */
export function drawPipeFire(sprites: Sprites, cues: Cues, bearing: Bearing, side: number): void {
  const { time, look, roar, beat, vigour } = bearing;
  for (let index = 0; index < HORNS.length; index++) {
    const horn = HORNS[index];
    const charge = cues.greatest('charge', 'horn', side, horn[7]);
    const fire = Math.max(charge * charge * 1.25, roar * 1.3, (0.45 + look.frenzy * 0.5) * vigour);
    const flicker = waver(time, 2.4, index + side * 2);
    sprites.shine(FIRELIGHT, fire * 0.45);
    if (sprites.isRich) sprites.add(parts.glow, horn[0], horn[1] - 30, 0, 2.2);
    sprites.paint(UNTINTED, Math.min(1, fire * 4));
    const lean = waver(time, 1.5, index + side) * 0.16;
    sprites.add(
      parts.plume,
      horn[0] - 2,
      horn[1] - 6,
      -0.12,
      0.9,
      fire * (1 + flicker * 0.14),
      lean,
    );
    if (charge > 0) drawBreath(sprites, HORN_PATHS[index], charge);
  }
  for (let index = 0; index < FLUES.length; index++) {
    const flicker = waver(time, 2, index * 2 + side);
    sprites.shine(look.frenzy ? FLUE_FIRE : UNTINTED, vigour * 0.9);
    sprites.add(
      look.frenzy ? parts.flame : parts.ghostFlame,
      FLUES[index][0],
      FLUES[index][1],
      0,
      0.5,
      0.7 + flicker * 0.14 + beat * 0.2,
    );
  }
}

/** A light that runs down a horn to its bell. */
function drawBreath(sprites: Sprites, path: readonly number[][], charge: number): void {
  const front = Math.round(charge * BREATH.reach);
  for (let spot = 0; spot < BREATH.strengths.length; spot++) {
    const at = path[Math.max(0, front - spot * BREATH.gap)];
    sprites.shine(FIRELIGHT, charge * BREATH.strengths[spot]);
    sprites.add(parts.glow, at[0], at[1], 0, 1.5);
  }
}

export function drawBells(sprites: Sprites, cues: Cues, side: number): void {
  sprites.frame(side);
  for (let index = 0; index < HORNS.length; index++) {
    const y = HORNS[index][7];
    const cue = cues.ofHorn(side, y);
    sprites.paint(cue ? UNTINTED : COLD_BELL);
    if (cue) drawBlast(sprites, cue, y);
    else sprites.add(parts.bell, BELL_X, y);
  }
}

function drawBlast(sprites: Sprites, { blaze, flash }: Cue, y: number): void {
  const swell = 1 + blaze * 0.08 + flash * 0.12;
  sprites.add(parts.bell, BELL_X, y, 0, 1, swell);
  sprites.shine(EMBERS, blaze);
  sprites.add(parts.throat, BELL_X, y, 0, 1, swell);
  sprites.paint(UNTINTED, blaze);
  sprites.add(parts.throat, BELL_X, y, 0, 1, swell * lerp(0.6, 1, blaze));
  sprites.shine(FIRELIGHT, blaze * 0.4);
  sprites.add(parts.glow, BELL_X + 8, y, 0, sprites.isRich ? 4 : 2.2);
  sprites.shine(GILT, blaze * blaze);
  sprites.add(parts.blast, BELL_X, y, 0, sprites.isRich ? blaze * 1.4 + flash * 0.4 : 1);
}

function drawKey(sprites: Sprites, x: number): void {
  const key = clamp(Math.floor(x / KEY_WIDTH), -KEYS / 2, KEYS / 2 - 1);
  const middle = (key + 0.5) * KEY_WIDTH;
  const lean = (middle * (1 - KEYBOARD_TAPER)) / KEY_LENGTH;
  sprites.add(parts.litKey, middle + lean * 12, LID_Y, 0, 1, 1, lean);
}

/** A spout slides out where the note will leave, and flares as it does. */
function drawSpout(sprites: Sprites, { x, blaze, flash }: Cue): void {
  const y = LID_Y + lerp(0, 24, progress(blaze, 0.2, 0.6)) - flash * flash * 4;
  sprites.shine(FIRELIGHT, blaze * 0.8);
  sprites.add(parts.glow, x, y, 0, sprites.isRich ? 1.5 : 0.8);
  // It adds light and covers nothing, so a drop shows through it.
  sprites.shine(UNTINTED, blaze);
  sprites.add(parts.flame, x, y, Math.PI, 1, blaze * blaze * 0.7 + flash * 0.3);
  sprites.paint(UNTINTED, Math.min(1, blaze * 4));
  sprites.add(parts.spout, x, y);
}

export function drawKeyboard(sprites: Sprites, { all }: Cues, { look }: Bearing): void {
  sprites.frame();
  sprites.paint(COLD_SPOUT);
  for (let spout = 0; spout < IDLE_SPOUTS; spout++) {
    const place = spout - (IDLE_SPOUTS - 1) / 2;
    sprites.add(parts.spout, place * KEY_WIDTH * 2, LID_Y + 6 + Math.abs(place) * 1.1, 0, 0.8);
  }
  for (let index = 0; index < all.length; index++) {
    if (all[index].isAlight && all[index].gesture === 'key') drawSpout(sprites, all[index]);
  }
  sprites.paint(look.fingertips);
  sprites.add(parts.keyboard, 0, LID_Y);
  for (let index = 0; index < all.length; index++) {
    const cue = all[index];
    if (!cue.isAlight || (cue.gesture !== 'key' && cue.gesture !== 'slam')) continue;
    const spread = cue.gesture === 'slam' ? SLAMMED_KEYS : 0;
    sprites.paint(GILT, cue.blaze);
    for (let key = -spread; key <= spread; key++) drawKey(sprites, cue.x + key * KEY_WIDTH);
    sprites.shine(FIRELIGHT, cue.blaze * 0.55);
    if (sprites.isRich) sprites.add(parts.glow, cue.x, LID_Y - 26, 0, 1.2 + spread, 2);
  }
  sprites.paint();
  sprites.add(parts.sharps, 0, LID_Y);
}

/** The rings and sparks that a slam throws up from the keys. */
export function drawSlams(sprites: Sprites, { all }: Cues): void {
  sprites.frame();
  for (let index = 0; index < all.length; index++) {
    const { gesture, x, flash } = all[index];
    if (gesture !== 'slam' || flash === 0) continue;
    const spread = 1 - flash * flash;
    sprites.shine(FIRELIGHT, flash);
    sprites.add(parts.ripple, x, LID_Y - 28, 0, 0.8 + spread * 1.8, 0.2 + spread * 0.3);
    sprites.shine(UNTINTED, flash);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (spark / (SPARKS - 1) - 0.5) * 2.8;
      const reach = 50 + spread * lerp(40, 100, scatter(spark));
      sprites.add(
        parts.flame,
        x + Math.sin(angle) * reach,
        LID_Y - 24 - Math.cos(angle) * reach * 0.6,
        angle,
        0.3,
        0.6,
      );
    }
  }
}
