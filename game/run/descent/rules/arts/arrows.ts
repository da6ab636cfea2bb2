import { FULL_TILT, type InputFrame } from '../../../../core/input-frame';
import type { Point } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import type { ArtGame, PlayOf } from '../../art';
import { announce, meanOf, READY_TICKS } from './scoring';

const COUNT = 5;
const SPACING_UNITS = 1.75;
const PUSH_SHARE = 0.6;

export function arrowSpot(index: number): Point {
  return { x: (index - (COUNT - 1) / 2) * SPACING_UNITS, y: 0 };
}

/** Rolling from one key to the next passes through a diagonal, which keeps the way that it was. */
function wayOf({ x, y }: InputFrame, before: number): number {
  if (Math.max(Math.abs(x), Math.abs(y)) < FULL_TILT * PUSH_SHARE) return -1;
  if (Math.abs(x) > 2 * Math.abs(y)) return x > 0 ? 0 : 2;
  if (Math.abs(y) > 2 * Math.abs(x)) return y > 0 ? 1 : 3;
  return before;
}

export const arrows: ArtGame<PlayOf<'arrows'>> = {
  ticks: READY_TICKS + toTicks(2.6),
  begin({ state: { luckRandom } }) {
    const ways = [luckRandom.index(4)];
    while (ways.length < COUNT) ways.push((ways[ways.length - 1] + 1 + luckRandom.index(3)) % 4);
    return { kind: 'arrows', ways, scores: [], pushed: -1 };
  },
  step(battle, play, input) {
    const { stepTick } = battle.state;
    if (play.scores.length === COUNT || stepTick >= arrows.ticks) return meanOf(play.scores, COUNT);
    const pushed = wayOf(input, play.pushed);
    if (pushed < 0 || pushed === play.pushed || stepTick <= READY_TICKS / 2)
      return { ...play, pushed };
    const score = Number(pushed === play.ways[play.scores.length]);
    announce(battle, score, arrowSpot(play.scores.length));
    return { ...play, pushed, scores: [...play.scores, score] };
  },
};
