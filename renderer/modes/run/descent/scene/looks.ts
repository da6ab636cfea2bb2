import type { Grade } from '../../../../../game/run/events';
import { COLOURS, type Rgb, rgb } from '../../../../engine/graphics/palette';

/** A tune's quavers stand apart from the notes round them. */
export const QUAVER = rgb('#ffc23a');
export const ALARM = rgb('#ff3b4e');
export const LAMPLIGHT = rgb('#c8ffe9');
export const WARD = rgb('#bfe4ff');
export const SLATE = rgb('#4a4678');

export const GRADE_COLOURS: Record<Grade, Rgb> = {
  perfect: COLOURS.gold,
  good: rgb('#b9a8ff'),
  miss: ALARM,
};
