import { pingPong } from '../../../../core/maths';
import { toSeconds, toTicks } from '../../../../core/time';
import { ARENA } from '../../../arena';
import { BUTTON } from '../../../fight';
import type { ArtGame, PlayOf } from '../../art';
import { announce, READY_TICKS, scoreFor } from './scoring';

/** In units a second. */
export const SWEEP_SPEED = 6.5;
/** How far off a line may stop, in units, for a full score and for none. */
export const CROSS_WINDOWS = [0.35, 1.4] as const;
/** A double press must not stop the second line at its start. */
const SECOND_LOCK_TICKS = toTicks(0.2);

function sweep(ticks: number, half: number): number {
  return (pingPong((toSeconds(Math.max(0, ticks)) * SWEEP_SPEED) / (2 * half)) * 2 - 1) * half;
}

export const cross: ArtGame<PlayOf<'cross'>> = {
  ticks: toTicks(6),
  begin: ({ state: { luckRandom } }) => ({
    kind: 'cross',
    target: { x: luckRandom.between(-1.5, 3), y: luckRandom.between(-2, 0.5) },
    sight: { x: -ARENA.halfWidth, y: ARENA.halfHeight },
    lockedTick: 0,
  }),
  step(battle, play, { pressed }) {
    const { stepTick } = battle.state;
    const { target, lockedTick } = play;
    if (stepTick >= cross.ticks) return 0;
    const sight = lockedTick
      ? { x: play.sight.x, y: -sweep(stepTick - lockedTick, ARENA.halfHeight) }
      : { x: sweep(stepTick - READY_TICKS, ARENA.halfWidth), y: play.sight.y };
    const isOpen = stepTick > (lockedTick ? lockedTick + SECOND_LOCK_TICKS : READY_TICKS);
    if (!isOpen || !(pressed & BUTTON.act)) return { ...play, sight };
    const across = scoreFor(battle, sight.x - target.x, ...CROSS_WINDOWS);
    if (lockedTick) return (across + scoreFor(battle, sight.y - target.y, ...CROSS_WINDOWS)) / 2;
    announce(battle, across, { x: sight.x, y: target.y });
    return { ...play, sight, lockedTick: stepTick };
  },
};
