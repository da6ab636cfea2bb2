import type { Point } from '../../core/maths';
import type { Ground } from '../arena';
import type { Pattern, Shot, Wave } from '../pattern';

export type OrganistGesture = 'key' | 'horn' | 'slam' | 'shout';

export type MinderGesture = 'toss' | 'chalk' | 'wind' | 'scold';

export type SeamstressGesture = 'stitch' | 'pin' | 'snip' | 'draw';

export type Gesture = OrganistGesture | MinderGesture | SeamstressGesture;

/** Five lines that fan out from a horn's bell, swing towards the other row and level out. */
export interface Stave {
  readonly bell: Point;
  /** Half of how far they swing, and the gap between them once they have fanned out, in units. */
  readonly swing: number;
  readonly gap: number;
  /** The swing ends this far from the bell. */
  readonly length: number;
  /** Of all that rides it, in units a second. */
  readonly speed: number;
}

/** What the Seamstress has made of the cloth. It is only drawn. */
export type Handiwork =
  'pincushion' | 'tape' | 'shears' | 'fraying' | 'loom' | 'gathers' | 'sampler';

/** What a boss has done to the arena itself. */
export interface Staging extends Omit<Ground, 'drift'> {
  /** In radians, anticlockwise. The soul slides downhill. */
  readonly tilt: number;
  /** How fast the floor runs to the right, in units a second. It drags the soul along. */
  readonly scroll: number;
  /** It is cut in two down the middle, with the soul in the left half and its twin in the right. */
  readonly isCut: boolean;
  /** Bullets further than this from the soul are dim, in units. */
  readonly lightRadius: number;
  /** It is ruled across the floor, for a tune to follow. */
  readonly stave: Stave | null;
  readonly handiwork: Handiwork | null;
}

export const PLAIN_STAGING: Staging = {
  spin: 0,
  wraps: false,
  tether: null,
  tilt: 0,
  scroll: 0,
  isCut: false,
  lightRadius: Infinity,
  stave: null,
  handiwork: null,
};

/** One of a gesture's shots, which may leave so many beats after the first. */
export type Tone = Shot & { readonly late?: number };

/** What a note is played on. */
export interface Performer {
  readonly wave: Wave;
  /** Makes a gesture, and fires its shots so many `beats` later. They are announced meanwhile. */
  perform(gesture: Gesture, at: Point, beats: number, shots: readonly Tone[]): void;
}

export type Note = readonly [beat: number, play: (performer: Performer) => void];

/** `count` notes, `gap` beats apart. */
export function run(
  from: number,
  count: number,
  gap: number,
  play: (performer: Performer, index: number) => void,
): Note[] {
  return Array.from({ length: count }, (_, index) => [
    from + index * gap,
    (performer) => play(performer, index),
  ]);
}

/** One of a boss's waves, written out in beats. */
export interface Movement extends Pattern {
  readonly beats: number;
  readonly score: readonly Note[];
  /** What the boss says as it begins. */
  readonly line: string;
  staging?(wave: Wave, beat: number): Partial<Staging>;
}

export interface BossPhase {
  readonly name: string;
  /** What the boss says as it enters this phase. */
  readonly line: string;
  readonly movements: readonly Movement[];
}

export interface Boss {
  readonly bpm: number;
  readonly phases: readonly BossPhase[];
  /** What it says on playing out a phase that it has already lost. */
  readonly encore: string;
  /** What it says on hitting the soul where it has before. */
  readonly sameSpot: string;
  /** The wave that its dare is set for, in place of the next. */
  readonly dareMovement: Movement;
}

export function isMovement(pattern: Pattern): pattern is Movement {
  return 'score' in pattern;
}
