import type { V3 } from '../../../../game/body/vector';
import { QUARTER_TURN } from '../../../../game/core/maths';
import type { Fight } from '../../../../game/duel/fight';
import { isUntouchable } from '../../../../game/duel/rules/fighter';
import {
  type Capsule,
  hitboxesOf,
  hurtboxesOf,
  isActive,
  projectileCapsule,
} from '../../../../game/duel/rules/hitboxes';
import type { Rgba } from '../../../engine/effects/sprites';
import { type Curve, type Strokes, WIDTH_PROFILES } from '../../../engine/effects/strokes';
import { soot } from './colours';

const COLOURS = {
  body: [0.5, 0.5, 0.46, 1],
  head: [0.35, 0.85, 0.2, 1],
  waiting: [0.2, 0.2, 0.22, 1],
  active: [1, 0.02, 0.02, 1],
} as const satisfies Record<string, Rgba>;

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
export function drawHitboxes(
  strokes: Strokes,
  { fighters, projectiles }: Fight,
  pixel: number,
): void {
  const draw = (capsule: Capsule, colour: Rgba, pixels: number) => {
    if (colour === COLOURS.active)
      strokes.add(outlineOf(capsule), soot(1), pixel * pixels * 2, WIDTH_PROFILES.even, 64);
    strokes.add(
      outlineOf(capsule),
      colour,
      pixel * pixels,
      WIDTH_PROFILES.even,
      colour === COLOURS.active ? 64 : 36,
    );
  };
  for (const fighter of fighters.filter((each) => !isUntouchable(each))) {
    for (const box of hurtboxesOf(fighter)) draw(box, box.isHead ? COLOURS.head : COLOURS.body, 1);
  }
  for (const fighter of fighters) {
    const isHitting = fighter.action.kind === 'attack' && isActive(fighter.action);
    for (const box of hitboxesOf(fighter))
      draw(box, isHitting ? COLOURS.active : COLOURS.waiting, isHitting ? 2 : 1);
  }
  for (const projectile of projectiles)
    draw(projectileCapsule(projectile), projectile.age < 0 ? COLOURS.waiting : COLOURS.active, 1.5);
}
