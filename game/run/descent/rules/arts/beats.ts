import { toTicks } from '../../../../core/time';
import { BUTTON } from '../../../fight';
import type { ArtGame, PlayOf } from '../../art';
import { announce, meanOf, READY_TICKS, scoreFor } from './scoring';

const FIRST_TICK = toTicks(1.3);
/** The gaps after the first two beats, in seconds. */
const RHYTHMS = [
  [0.5, 0.5],
  [0.75, 0.4],
  [0.4, 0.75],
];
const SPACING_UNITS = 2.8;
/** How many ticks off a press may be, for a full score and for none. */
const WINDOWS = [3, 12] as const;

export const beats: ArtGame<PlayOf<'beats'>> = {
  ticks: toTicks(2.8),
  begin({ state }) {
    const [first, second] = state.luckRandom.pick(RHYTHMS).map(toTicks);
    const all = [0, first, first + second].map((after, index) => ({
      x: (index - 1) * SPACING_UNITS,
      y: 0,
      tick: FIRST_TICK + after,
    }));
    return { kind: 'beats', beats: all, scores: [] };
  },
  step(battle, play, { pressed }) {
    const { stepTick } = battle.state;
    const beat = play.beats[play.scores.length];
    const isPressed = (pressed & BUTTON.act) !== 0 && stepTick > READY_TICKS;
    if (!isPressed && stepTick < beat.tick + WINDOWS[1]) return play;
    const score = isPressed ? scoreFor(battle, stepTick - beat.tick, ...WINDOWS) : 0;
    const scores = [...play.scores, score];
    announce(battle, score, beat);
    return scores.length < play.beats.length ? { ...play, scores } : meanOf(scores, scores.length);
  },
};
