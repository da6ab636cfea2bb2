import type { V3 } from '../../../../game/body/vector';
import type { FightEvent, Hit } from '../../../../game/storm/events';
import type { Fighter } from '../../../../game/storm/fight';
import type { Force } from '../../../../game/storm/technique';
import { dust, shockwave } from '../../../engine/effects/dust';
import type { Particles } from '../../../engine/effects/particles';
import { sparks } from '../../../engine/effects/sparks';
import type { FlashGate } from '../../../engine/graphics/comfort';
import type { FloatingText } from '../../../ui/floating-numbers';
import { EMBER, inkSpray, parryRing, STEEL, smoke } from './bursts';
import type { FightCamera } from './fight-camera';

const PARRY_SLOW_SECONDS = 0.2;
const LAST_BLOW_SLOW_SECONDS = 0.8;
const WEIGHTS: Record<Force, { shakeTicks: number; shakeMetres: number; sparks: number }> = {
  light: { shakeTicks: 2, shakeMetres: 0.035, sparks: 0.8 },
  heavy: { shakeTicks: 3, shakeMetres: 0.06, sparks: 1.1 },
  crushing: { shakeTicks: 3, shakeMetres: 0.1, sparks: 1.4 },
};
/** How hard a blow between two computer players shakes the camera. */
const BYSTANDER_SHAKE = 0.35;

export type DamageNumber = FloatingText<'dealt' | 'taken' | 'other' | 'poison' | 'word'>;

/** All that an event can act on. */
export interface EffectTargets {
  readonly camera: Pick<FightCamera, 'jolt' | 'punchIn'>;
  readonly particles: Particles;
  readonly flashes: FlashGate;
  readonly isPlayerFighting: boolean;
  flash(fighter: Fighter): void;
  write(figures: DamageNumber): void;
  slowFor(seconds: number): void;
}

export function involvesPerson({ attacker, victim }: Pick<Hit, 'attacker' | 'victim'>): boolean {
  return attacker.seat !== null || victim.seat !== null;
}

function feetOf({ x, y, z }: Fighter, up = 0): V3 {
  return [x, y + up, z];
}

/** The rules have already given the hit-stop and the knockback. These are the other four. */
function showHit(targets: EffectTargets, hit: Hit): void {
  const { attacker, victim, at, way, damage } = hit;
  const weight = WEIGHTS[hit.kills ? 'crushing' : hit.force];
  targets.camera.jolt(
    weight.shakeTicks,
    weight.shakeMetres * (involvesPerson(hit) ? 1 : BYSTANDER_SHAKE),
  );
  // Flashes are rationed, and a bystander must not use up the player's.
  const mayFlash = involvesPerson(hit) || !targets.isPlayerFighting;
  if (mayFlash && targets.flashes.allows()) targets.flash(victim);
  sparks(targets.particles, at, way, EMBER, weight.sparks);
  if (hit.kills && attacker.ghost > 0) inkSpray(targets.particles, at, way);
  targets.write({
    at,
    text: String(damage),
    tone: attacker.seat !== null ? 'dealt' : victim.seat !== null ? 'taken' : 'other',
  });
}

export function showEvent(targets: EffectTargets, event: FightEvent): void {
  const { particles, camera } = targets;
  switch (event.kind) {
    case 'hit':
      showHit(targets, event);
      break;
    case 'blocked':
      sparks(particles, event.at, event.way + Math.PI, STEEL, 0.5);
      break;
    case 'guardBroken':
      sparks(particles, event.at, event.way, STEEL, 1.2);
      camera.jolt(3, 0.07);
      if (involvesPerson(event))
        targets.write({ at: event.at, text: 'Guard broken', tone: 'word' });
      break;
    case 'parried':
      sparks(particles, event.at, event.way + Math.PI, STEEL, 0.85);
      parryRing(particles, event.at);
      if (!involvesPerson(event)) break;
      camera.punchIn(event.at);
      targets.slowFor(PARRY_SLOW_SECONDS);
      break;
    case 'shock':
      shockwave(particles, event.at, event.radius, EMBER);
      camera.jolt(3, 0.12);
      break;
    case 'poisoned':
      targets.write({
        at: feetOf(event.fighter, 1.6),
        text: String(event.damage),
        tone: 'poison',
      });
      break;
    case 'dodged':
      dust(particles, feetOf(event.fighter), 5, 1.5);
      break;
    case 'smoked':
      smoke(particles, feetOf(event.fighter));
      break;
    case 'roared':
    case 'ghostBegan':
    case 'tookOver':
      shockwave(particles, feetOf(event.fighter), 3.5, [1.2, 1.1, 1, 0]);
      break;
    case 'over':
      targets.slowFor(LAST_BLOW_SLOW_SECONDS);
      break;
  }
}
