// Tunes: quavers that leave a horn, and ride the five lines of a stave across the arena.

import { cos, lerp, progress, smoothstep } from '../../../../core/maths';
import { toSeconds } from '../../../../core/time';
import { fromSide, HALF_WIDTH, ORB } from '../../../content/pattern-kit';
import type { Script, Shot } from '../../../pattern';
import type { Note, Stave } from '../../boss';
import { BOSS_GILDED_RADIUS, STEERING_TICKS } from '../../formation';
import { BELL_DEPTH } from './organ';

/** In units: the gap between its lines at the bell, and how far on they have fanned out. */
export const STAVE = { NEAR_GAP: 0.09, FANNING: 3.6 } as const;

/** An orb of this size is drawn as a quaver. */
export const QUAVER_RADIUS = BOSS_GILDED_RADIUS;

/** A tune's `line` is from −2 to 2, or null for a rest. */
type Tune = readonly (number | null)[];

/** `run` is how far it has come from the bell. */
function heightOnStave({ bell, swing, gap, length }: Stave, line: number, run: number): number {
  const fanned = lerp(STAVE.NEAR_GAP, gap, smoothstep(run, 0, STAVE.FANNING));
  const swung = swing * (cos(progress(run, 0, length) * Math.PI) - 1);
  return bell.y + Math.sign(bell.y) * swung + line * fanned;
}

function quaver(stave: Stave, line: number): Shot {
  const { bell, speed } = stave;
  const side = Math.sign(bell.x);
  const script: Script = (bullet) => {
    const ticks = bullet.ticks - 1;
    if (ticks % STEERING_TICKS !== 0) return;
    const run = BELL_DEPTH + toSeconds(ticks + STEERING_TICKS) * speed;
    bullet.follow(side * (HALF_WIDTH - run), heightOnStave(stave, line, run), STEERING_TICKS);
  };
  const [x, y] = [side * (HALF_WIDTH - BELL_DEPTH), heightOnStave(stave, line, BELL_DEPTH)];
  return { ...fromSide(side, y), x, shape: ORB, radius: QUAVER_RADIUS, speed, script };
}

/** A note every half beat. The movement's staging should rule the same stave. */
export function tune(from: number, stave: Stave, lines: Tune): Note[] {
  return lines.flatMap((line, index): Note[] => {
    if (line === null) return [];
    const shots = [quaver(stave, line)];
    return [[from + index / 2, (organ) => organ.perform('horn', stave.bell, 1, shots)]];
  });
}

/** His own theme, and its answer. */
export const SUBJECT: Tune = [-2, 0, 2, 1, null, 2, 0, -1];
export const ANSWER: Tune = [2, 0, -2, -1, null, -2, 1, 0];
