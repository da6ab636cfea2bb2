import { cos, magnitude, sin, TAU } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import { stepFreely } from '../../../rules/dodge';
import type { ArtGame, PlayOf } from '../../art';
import { announce, READY_TICKS } from './scoring';

const COUNT = 6;
export const WISP_RADIUS = 0.6;

export const gather: ArtGame<PlayOf<'gather'>> = {
  ticks: READY_TICKS + toTicks(2.8),
  begin({ state: { luckRandom } }) {
    const first = luckRandom.between(0, TAU);
    const wisps = Array.from({ length: COUNT }, (_, index) => {
      const [angle, reach] = [first + (index * TAU) / COUNT, luckRandom.between(0.6, 1)];
      return { x: cos(angle) * 3.9 * reach, y: sin(angle) * 2.8 * reach };
    });
    return { kind: 'gather', wisps, total: COUNT };
  },
  step(battle, play, input) {
    const { soul, stepTick } = battle.state;
    if (play.wisps.length === 0 || stepTick >= gather.ticks) return 1 - play.wisps.length / COUNT;
    stepFreely(battle, input);
    const caught = play.wisps.find(({ x, y }) => magnitude(soul.x - x, soul.y - y) <= WISP_RADIUS);
    if (!caught) return play;
    announce(battle, 1, caught);
    return { ...play, wisps: play.wisps.filter((wisp) => wisp !== caught) };
  },
};
