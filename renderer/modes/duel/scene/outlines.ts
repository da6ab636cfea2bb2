import type { V3 } from '../../../../game/body/vector';
import { QUARTER_TURN } from '../../../../game/core/maths';
import type { Fight } from '../../../../game/duel/fight';
import { isUntouchable } from '../../../../game/duel/rules/duellist';
import {
  type Capsule,
  flightCapsule,
  hitboxesOf,
  hurtboxesOf,
  isActive,
} from '../../../../game/duel/rules/hitboxes';
import type { Ink } from '../../../engine/effects/sprites';
import { type Curve, NIBS, type Strokes } from '../../../engine/effects/strokes';
import { soot } from './inks';

const INKS = {
  body: [0.5, 0.5, 0.46, 1],
  head: [0.35, 0.85, 0.2, 1],
  waiting: [0.2, 0.2, 0.22, 1],
  active: [1, 0.02, 0.02, 1],
} as const satisfies Record<string, Ink>;

/** All the way round, at an even pace. */
export function outlineOf({ from, to, radius }: Capsule): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const half = length + Math.PI * radius;
  return (share): V3 => {
    const [start, turn] = share < 0.5 ? [from, heading] : [to, heading + Math.PI];
    const metres = (share < 0.5 ? share : share - 0.5) * 2 * half;
    const along = Math.min(metres, length);
    const angle = turn - QUARTER_TURN + (metres - along) / (radius || 1);
    return [
      start.x + Math.cos(turn) * along + Math.cos(angle) * radius,
      start.y + Math.sin(turn) * along + Math.sin(angle) * radius,
      0,
    ];
  };
}

/** What the rules see on this tick. `pixel` is in metres. */
export function drawHitboxes(strokes: Strokes, { duellists, flights }: Fight, pixel: number): void {
  const draw = (capsule: Capsule, ink: Ink, pixels: number) => {
    if (ink === INKS.active)
      strokes.add(outlineOf(capsule), soot(1), pixel * pixels * 2, NIBS.even, 64);
    strokes.add(outlineOf(capsule), ink, pixel * pixels, NIBS.even, ink === INKS.active ? 64 : 36);
  };
  for (const duellist of duellists.filter((each) => !isUntouchable(each))) {
    for (const box of hurtboxesOf(duellist)) draw(box, box.isHead ? INKS.head : INKS.body, 1);
  }
  for (const duellist of duellists) {
    const isHitting = duellist.action.kind === 'attack' && isActive(duellist.action);
    for (const box of hitboxesOf(duellist))
      draw(box, isHitting ? INKS.active : INKS.waiting, isHitting ? 2 : 1);
  }
  for (const flight of flights)
    draw(flightCapsule(flight), flight.age < 0 ? INKS.waiting : INKS.active, 1.5);
}
