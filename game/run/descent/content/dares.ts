import { magnitude, type Point, sin } from '../../../core/maths';
import { toSeconds, toTicks } from '../../../core/time';
import { travelOf } from '../../rules/contact';
import type { Battle } from '../battle';
import type { Dare, DareId, DareState } from '../dare';
import { hideAndSeek } from './minder/dare';
import { eyeOfTheNeedle } from './seamstress/dare';

const LIGHT_UNITS = 1.7;
const TOKEN_UNITS = 0.6;
/** Every spot is within the narrowest arena that a curse leaves. */
const TOKENS: readonly Point[] = [
  { x: 2.4, y: 1.6 },
  { x: -2.4, y: -1.4 },
  { x: 1.2, y: -2.2 },
];
const TOKEN_TICKS = toTicks(1.7);
const COUNTS_AT = [1.6, 3.4, 5.2].map(toTicks);
export const COUNT_TICKS = toTicks(0.55);

function isInSpot({ state: { soul } }: Battle, { x, y, radius }: DareState): boolean {
  return magnitude(soul.x - x, soul.y - y) <= radius;
}

function advance({ events }: Battle, dare: DareState, { x, y }: Point): void {
  dare.count++;
  events.push({ kind: 'dareStep', at: { x, y } });
}

/** The light sets out from the middle, where the soul starts, and wanders further than it is wide. */
function followLight(battle: Battle, dare: DareState): void {
  const { stepTick, wave } = battle.state;
  dare.x = wave.flip * 2.4 * sin(toSeconds(stepTick) * 0.85);
  dare.y = -1.3 * sin(toSeconds(stepTick) * 0.6);
  dare.radius = LIGHT_UNITS;
  if (!isInSpot(battle, dare)) dare.slack--;
}

function forbidTouch({ state }: Battle, dare: DareState): void {
  if (state.wasTouched) dare.slack = -1;
}

export const DARES: Record<DareId, Dare> = {
  light: {
    id: 'light',
    goal: 'Stay in the light.',
    needed: 0,
    patience: toTicks(1.2),
    judge: followLight,
  },
  still: {
    id: 'still',
    goal: 'Do not move during the three counts.',
    warning: 'A count is coming…',
    needed: COUNTS_AT.length,
    patience: toTicks(0.3),
    judge(battle, dare) {
      const { stepTick, soul } = battle.state;
      const from = COUNTS_AT[dare.count] ?? Infinity;
      dare.untilCount = Math.max(0, from - stepTick);
      if (dare.untilCount === 0 && travelOf(soul) > 0) dare.slack--;
      if (stepTick >= from + COUNT_TICKS) advance(battle, dare, soul);
    },
  },
  graze: {
    id: 'graze',
    goal: 'Graze 4 bullets.',
    needed: 4,
    patience: 0,
    judge(battle, dare) {
      const { waveGrazes, soul } = battle.state;
      if (dare.count < Math.min(waveGrazes, this.needed)) advance(battle, dare, soul);
    },
  },
  fetch: {
    id: 'fetch',
    goal: 'Fetch 3 tokens before they fade.',
    needed: TOKENS.length,
    patience: TOKEN_TICKS,
    judge(battle, dare) {
      const token = TOKENS[dare.count];
      dare.radius = token ? TOKEN_UNITS : 0;
      if (!token) return;
      dare.x = token.x * battle.state.wave.flip;
      dare.y = token.y;
      dare.slack--;
      if (!isInSpot(battle, dare)) return;
      dare.slack = TOKEN_TICKS;
      advance(battle, dare, dare);
    },
  },
  untouched: {
    id: 'untouched',
    goal: 'Let nothing touch you.',
    needed: 0,
    patience: 0,
    judge: forbidTouch,
  },
  cadenza: {
    id: 'cadenza',
    goal: 'Stay in the light, and let nothing touch you.',
    needed: 0,
    patience: toTicks(0.8),
    judge(battle, dare) {
      followLight(battle, dare);
      forbidTouch(battle, dare);
    },
  },
  hide: hideAndSeek,
  thread: eyeOfTheNeedle,
};
