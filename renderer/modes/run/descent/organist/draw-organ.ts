import { clamp, lerp, progress } from '../../../../../game/core/maths';
import { rgb } from '../../../../engine/graphics/palette';
import { FIRELIGHT } from '../stage/air';
import { ARENA_HALF_HEIGHT } from '../stage/atlas';
import type { Cue, Cues } from '../stage/cues';
import { scatter, waver } from '../stage/motion';
import { type Sprites, UNTINTED } from '../stage/sprites';
import {
  BELL_X,
  FLUE_SHARE,
  KEY_LENGTH,
  KEY_WIDTH,
  KEYBOARD_TAPER,
  KEYS,
  LEFT_HORNS,
  RIGHT_HORNS,
} from './layout';
import type { OrganistBearing } from './looks';
import { ORGANIST_ATLAS } from './parts';

const { parts } = ORGANIST_ATLAS;

const LID_Y = -ARENA_HALF_HEIGHT;
const SLAMMED_KEYS = 3;
/** Each rises at an x, from one y to another, where it crosses no horn. */
const SHEETS = [
  [-478, -150, -400],
  [-590, -330, -490],
  [536, -370, -490],
  [470, 60, -50],
];
const SHEET_SECONDS = 11;
const SPARKS = 8;
const OUTER_KEY = (KEYS - 1) / 2;
const UNLIT = rgb('#d0c8d0');

/** In points along a horn. */
const POINTS = 300;
const BREATH = { flue: Math.round(POINTS * FLUE_SHARE), reach: 264 };
const HORNS = [...LEFT_HORNS, ...RIGHT_HORNS];

/** Whole pixels, which unlike fractions can be passed about without making garbage. */
const HORN_PATHS = HORNS.map((horn) =>
  Array.from({ length: POINTS }, (_, point) => {
    const t = point / POINTS;
    const u = 1 - t;
    const along = (axis: number) =>
      u ** 3 * horn[axis] +
      3 * u * t * (u * horn[axis + 2] + t * horn[axis + 4]) +
      t ** 3 * horn[axis + 6];
    return [Math.round(along(0)), Math.round(along(1))];
  }),
);

/** A horn that is about to sound takes fire at its crown, and a light runs down to its bell. */
export function drawPipeFire(
  sprites: Sprites,
  cues: Cues,
  bearing: OrganistBearing,
  side: number,
): void {
  const idle = (0.4 + bearing.look.frenzy * 0.35) * bearing.vigour;
  sprites.frame(side);
  const first = side < 0 ? 0 : LEFT_HORNS.length;
  for (let index = first; index < first + LEFT_HORNS.length; index++) {
    const horn = HORNS[index];
    const cue = cues.ofHorn(side, horn[7]);
    const fire = Math.max(cue ? cue.blaze * 0.8 : 0, bearing.roar * 1.2, idle);
    if (fire < 0.05) continue;
    const flicker = waver(bearing.time, 2.2, index + side * 2) * 0.14;
    sprites.paint(UNTINTED, Math.min(1, fire * 4));
    if (horn[1] < 0)
      sprites.add(
        parts.plume,
        horn[0] - 2,
        horn[1] - 6,
        -0.12,
        0.85,
        fire * (1 + flicker),
        flicker,
      );
    if (!cue) continue;
    const point = cue.ticksLeft > 0 ? Math.round(cue.charge * BREATH.reach) : BREATH.flue;
    const at = HORN_PATHS[index][point];
    sprites.shine(FIRELIGHT, cue.blaze * 0.7);
    sprites.add(parts.glow, at[0], at[1], 0, 1.6);
  }
}

/** Leaves of his score, which the pipes' breath carries up. */
export function drawSheets(sprites: Sprites, { time }: OrganistBearing): void {
  sprites.frame();
  for (let sheet = 0; sheet < SHEETS.length; sheet++) {
    const age = (time / SHEET_SECONDS + sheet * 0.27) % 1;
    const lane = SHEETS[sheet];
    const x = lane[0] + waver(time, 0.14, sheet) * 16;
    const turn = waver(time, 0.2, sheet + 3);
    sprites.paint(UNLIT, Math.min(1, Math.sin(age * Math.PI) * 5));
    sprites.add(parts.sheet, x, lerp(lane[1], lane[2], age), turn, 0.8 + turn * 0.15, 0.9);
  }
}

export function drawBells(sprites: Sprites, cues: Cues, side: number): void {
  sprites.frame(side);
  for (let index = 0; index < RIGHT_HORNS.length; index++) {
    const y = RIGHT_HORNS[index][7];
    const cue = cues.ofHorn(side, y);
    sprites.paint(cue ? UNTINTED : UNLIT);
    if (cue) drawBlast(sprites, cue, y);
    else sprites.add(parts.bell, BELL_X, y);
  }
}

function drawBlast(sprites: Sprites, { blaze, flash, ticksLeft }: Cue, y: number): void {
  const swell = 1 + blaze * 0.04 + flash * 0.1;
  sprites.add(parts.bell, BELL_X, y, 0, 1, swell);
  sprites.paint(UNTINTED, Math.min(1, blaze * 2));
  sprites.add(parts.throat, BELL_X, y, 0, 1, swell);
  sprites.shine(FIRELIGHT, blaze * 0.22);
  if (sprites.isRich) sprites.add(parts.glow, BELL_X + 30, y, 0, 2.4, 3.2);
  if (ticksLeft > 0) return;
  sprites.paint();
  sprites.add(parts.blast, BELL_X, y, 0, blaze * (1.15 + flash * 0.3), blaze * swell * 1.3);
}

function drawKey(sprites: Sprites, key: number): void {
  const middle = clamp(key, -OUTER_KEY, OUTER_KEY) * KEY_WIDTH;
  const lean = (middle * (1 - KEYBOARD_TAPER)) / KEY_LENGTH;
  sprites.add(parts.litKey, middle + lean * 12, LID_Y, 0, 1, 1, lean);
}

/** A spout slides out where the note will leave, and flares as it does. */
function drawSpout(sprites: Sprites, { x, blaze, flash, ticksLeft }: Cue): void {
  const y = LID_Y + progress(blaze, 0.2, 0.6) * 18 - flash * flash * 4;
  sprites.paint(UNTINTED, Math.min(1, blaze * 4));
  if (ticksLeft <= 0) sprites.add(parts.jet, x, y, 0, 1.1, blaze * 0.85 + flash * 0.3);
  sprites.add(parts.spout, x, y);
}

/** The latest note on each key, so that one played again and again is drawn once. */
const sounding = new Array<Cue | null>(KEYS).fill(null);

function findSounding({ all }: Cues): void {
  sounding.fill(null);
  for (let index = 0; index < all.length; index++) {
    const cue = all[index];
    if (!cue.isAlight || (cue.gesture !== 'key' && cue.gesture !== 'slam')) continue;
    const key = clamp(Math.round(cue.x / KEY_WIDTH) + OUTER_KEY, 0, KEYS - 1);
    const held = sounding[key];
    if (!held || cue.blaze > held.blaze) sounding[key] = cue;
  }
}

export function drawKeyboard(sprites: Sprites, cues: Cues): void {
  findSounding(cues);
  sprites.frame();
  sprites.paint();
  sprites.add(parts.idleSpouts, 0, LID_Y);
  for (let key = 0; key < KEYS; key++) {
    const cue = sounding[key];
    if (cue?.gesture === 'key') drawSpout(sprites, cue);
  }
  sprites.paint();
  sprites.add(parts.keyboard, 0, LID_Y);
  for (let key = 0; key < KEYS; key++) {
    const cue = sounding[key];
    if (!cue) continue;
    const spread = cue.gesture === 'slam' ? SLAMMED_KEYS : 0;
    sprites.paint(UNTINTED, cue.blaze);
    for (let next = -spread; next <= spread; next++) drawKey(sprites, key - OUTER_KEY + next);
    sprites.shine(FIRELIGHT, cue.blaze * 0.45);
    if (sprites.isRich) sprites.add(parts.glow, cue.x, LID_Y - 22, 0, 1.1 + spread, 1.5);
  }
}

/** The rings and sparks that a slam throws up from the keys. */
export function drawSlams(sprites: Sprites, { all }: Cues): void {
  sprites.frame();
  for (let index = 0; index < all.length; index++) {
    if (all[index].gesture !== 'slam') continue;
    const { x, flash } = all[index];
    if (flash === 0) continue;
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
