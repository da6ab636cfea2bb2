import { SECONDS_PER_TICK, toTicks } from '../../../../core/time';
import { BUTTON } from '../../../fight';
import type { ArtGame, PlayOf } from '../../art';
import { READY_TICKS, scoreFor } from './scoring';

export const CHARGE_SECONDS = 1.3;
export const BURST_LEVEL = 1.3;
/** How far from full it may be let go, for a full score and for none. */
export const CHARGE_WINDOWS = [0.05, 0.3] as const;
/** Letting go below this was only a tap, and costs nothing. */
const TAP_LEVEL = 0.2;

export const charge: ArtGame<PlayOf<'charge'>> = {
  ticks: toTicks(6),
  begin: () => ({ kind: 'charge', level: 0, isHolding: false }),
  step(battle, play, { held }) {
    const { stepTick } = battle.state;
    const isHolding = (held & BUTTON.act) !== 0 && stepTick > READY_TICKS / 2;
    if (play.level >= BURST_LEVEL || stepTick >= charge.ticks) return 0;
    if (isHolding)
      return { ...play, isHolding, level: play.level + SECONDS_PER_TICK / CHARGE_SECONDS };
    if (play.level < TAP_LEVEL) return { ...play, isHolding, level: 0 };
    return scoreFor(battle, play.level - 1, ...CHARGE_WINDOWS);
  },
};
