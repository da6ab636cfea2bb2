import { FULL_TILT, type InputFrame, NO_INPUT } from '../../core/input-frame';
import type { SoulShift } from '../pattern';

const TILTS = [0, -FULL_TILT, FULL_TILT];
const ALL: readonly InputFrame[] = TILTS.flatMap((x) => TILTS.map((y) => ({ ...NO_INPUT, x, y })));
const STRAIGHT = ALL.filter(({ x, y }) => (x === 0) !== (y === 0));
const NOT_DOWN = ALL.filter(({ y }) => y >= 0);

/** The ways of holding four keys that are worth trying under a shift. */
export function movesUnder(shift: SoulShift | null): readonly InputFrame[] {
  if (shift === 'guard') return STRAIGHT;
  return shift === 'weight' ? NOT_DOWN : ALL;
}
