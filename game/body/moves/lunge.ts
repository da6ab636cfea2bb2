import type { Pose } from '../pose';
import type { Stance } from '../stance';
import type { V3 } from '../vector';

/** The furthest that the rear foot is left behind the body. */
const TRAIL_LIMIT = -0.6;

/** How long before a blow its step leaves the ground. A long step needs longer. */
export function flightTicks(startUp: number, metres: number): number {
  return Math.min(startUp - 5, Math.max(Math.min(7, startUp * 0.4), metres * 5));
}

/** The legs of a step into a blow: in the air, and landed. */
export function lunge(
  { ready }: Stance,
  metres: number,
): Record<'flying' | 'landed', Partial<Pose>> {
  const leadsLeft = ready.footL[2] > ready.footR[2];
  const [lead, rear] = leadsLeft ? [ready.footL, ready.footR] : [ready.footR, ready.footL];
  const [leadAnkle, rearAnkle] = leadsLeft
    ? [ready.ankleL, ready.ankleR]
    : [ready.ankleR, ready.ankleL];
  const isDragged = rear[2] - metres < TRAIL_LIMIT;
  const legs = (share: number, height: number, toeLift: number): Partial<Pose> => {
    const front: V3 = [lead[0], height, lead[2] + 0.04];
    const behind = Math.max(TRAIL_LIMIT, rear[2] - metres * share);
    const back: V3 = [rear[0], isDragged ? height : 0, behind];
    const frontAnkle: V3 = [leadAnkle[0], -toeLift, 0];
    const backAnkle: V3 = [rearAnkle[0] * 0.6, 42, 0];
    const travel: V3 = [0, 0, metres * share];
    return leadsLeft
      ? { travel, footL: front, ankleL: frontAnkle, footR: back, ankleR: backAnkle }
      : { travel, footR: front, ankleR: frontAnkle, footL: back, ankleL: backAnkle };
  };
  return { flying: legs(0.8, 0.09, 14), landed: legs(1, 0, 0) };
}
