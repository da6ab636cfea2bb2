import type { V3 } from '../../../../game/body/vector';
import type { FightEvent, Hit } from '../../../../game/duel/events';
import type { Fight, Fighter, Side } from '../../../../game/duel/fight';
import type { Force } from '../../../../game/duel/technique';
import type { Bursts } from './bursts';
import { BONE, glow, HUES } from './colours';

/** What an event can ask of the scene. */
export interface EffectTargets {
  readonly bursts: Omit<Bursts, 'draw'>;
  shake(metres: number): void;
  /** Lights a body for a moment, if flashes are allowed. */
  flash(side: Side): void;
}

const FORCES: Record<Force, { readonly sparks: number; readonly shake: number }> = {
  light: { sparks: 0.6, shake: 0.025 },
  heavy: { sparks: 0.85, shake: 0.05 },
  crushing: { sparks: 1.1, shake: 0.08 },
};
const CRIT_SHAKE_METRES = 0.12;

function wayOf(
  { fighters }: Fight,
  { attackerId, victimId }: Pick<Hit, 'attackerId' | 'victimId'>,
): number {
  return fighters[victimId].x < fighters[attackerId].x ? -1 : 1;
}

function showHit(targets: EffectTargets, fight: Fight, hit: Hit): void {
  const { bursts } = targets;
  const [way, hue, force] = [wayOf(fight, hit), HUES[hit.attackerId], FORCES[hit.force]];
  const at: V3 = [hit.at.x, hit.at.y, 0.2];
  if (hit.isShrugged) {
    bursts.chips(at, way);
    bursts.sparks(at, -way, hue, 0.3);
    return;
  }
  bursts.sparks(at, way, hue, force.sparks);
  if (hit.isHead) bursts.ring(at, glow(hue, 3.5, 1), 0.42);
  if (hit.isCrit)
    for (const slope of [0.42, -0.62]) bursts.slash(at, slope * way, slope > 0 ? 3.8 : 2.2, hue);
  if (hit.breaksGuard) bursts.shatter(at, way);
  if (hit.isShock) bursts.bolts(at);
  targets.shake(hit.isCrit || hit.isShock ? CRIT_SHAKE_METRES : force.shake);
  targets.flash(hit.victimId);
}

function showOwnEvent(
  { bursts, shake }: EffectTargets,
  kind: FightEvent['kind'],
  { x, side, action }: Fighter,
): void {
  const chest: V3 = [x, 1.1, 0];
  if (kind === 'moved') bursts.dust(x, 3);
  if (kind === 'landed') bursts.dust(x, action.kind === 'down' ? 10 : 4);
  if (kind === 'landed' && action.kind === 'down') shake(FORCES.light.shake);
  if (kind === 'pickedUp') bursts.ring([x, 0.3, 0], glow(BONE, 2), 0.35);
  if (kind === 'perk') bursts.ring(chest, glow(HUES[side], 0.8), 0.95, 0.5);
  if (kind === 'shadowEnded') bursts.ring(chest, glow(HUES[side], 1.5), 1.3, 0.5);
  if (kind !== 'shadowBegan') return;
  for (const radius of [1.2, 1.7, 2.5])
    bursts.ring(chest, glow(HUES[side], 5 / radius), radius, 0.7);
  shake(FORCES.heavy.shake);
}

export function showEvent(targets: EffectTargets, fight: Fight, event: FightEvent): void {
  if (event.kind === 'hit') showHit(targets, fight, event);
  else if (event.kind === 'blocked') {
    const way = wayOf(fight, event);
    targets.bursts.shield(
      [fight.fighters[event.victimId].x - way * 0.5, Math.max(0.55, event.at.y), 0.2],
      way,
    );
  } else if ('fighterId' in event)
    showOwnEvent(targets, event.kind, fight.fighters[event.fighterId]);
}
