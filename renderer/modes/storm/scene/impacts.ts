import { add } from '../../../../game/body/vector';
import type { FightEvent, Hit } from '../../../../game/storm/events';
import type { Fight } from '../../../../game/storm/fight';
import { fighterById, involvesPerson, seatOf } from '../../../../game/storm/rules/fighter';
import type { Force } from '../../../../game/storm/technique';
import { dust, shockwave } from '../../../engine/effects/dust';
import { sparks } from '../../../engine/effects/sparks';
import type { SpriteParticles } from '../../../engine/effects/sprite-particles';
import type { FlashGate } from '../../../engine/graphics/comfort';
import type { FloatingText } from '../../../ui/fight/floating-numbers';
import { EMBER, inkSpray, parryRing, STEEL, smoke } from './bursts';
import type { FightCamera } from './fight-camera';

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
  readonly particles: SpriteParticles;
  readonly flashes: FlashGate;
  readonly isPlayerFighting: boolean;
  flash(fighterId: number): void;
  floatText(text: DamageNumber): void;
}

/** The rules have already given the hit-stop and the knockback. These are the other four. */
function showHit(targets: EffectTargets, fight: Fight, hit: Hit): void {
  const { attackerId, victimId, at, way, damage } = hit;
  const isGhostly = (fighterById(fight, attackerId)?.ghost ?? 0) > 0;
  const isPerson = (id: number) => seatOf(fight, id) !== null;
  const weight = WEIGHTS[hit.kills ? 'crushing' : hit.force];
  targets.camera.jolt(
    weight.shakeTicks,
    weight.shakeMetres * (involvesPerson(fight, hit) ? 1 : BYSTANDER_SHAKE),
  );
  // Flashes are rationed, and a bystander must not use up the player's.
  const mayFlash = involvesPerson(fight, hit) || !targets.isPlayerFighting;
  if (mayFlash && targets.flashes.allows()) targets.flash(victimId);
  sparks(targets.particles, at, way, EMBER, weight.sparks);
  if (hit.kills && isGhostly) inkSpray(targets.particles, at, way);
  targets.floatText({
    at,
    text: String(damage),
    tone: isPerson(attackerId) ? 'dealt' : isPerson(victimId) ? 'taken' : 'other',
  });
}

export function showEvent(targets: EffectTargets, fight: Fight, event: FightEvent): void {
  const { particles, camera } = targets;
  switch (event.kind) {
    case 'hit':
      showHit(targets, fight, event);
      break;
    case 'blocked':
      sparks(particles, event.at, event.way + Math.PI, STEEL, 0.5);
      break;
    case 'guardBroken':
      sparks(particles, event.at, event.way, STEEL, 1.2);
      camera.jolt(3, 0.07);
      if (involvesPerson(fight, event))
        targets.floatText({ at: event.at, text: 'Guard broken', tone: 'word' });
      break;
    case 'parried':
      sparks(particles, event.at, event.way + Math.PI, STEEL, 0.85);
      parryRing(particles, event.at);
      if (involvesPerson(fight, event)) camera.punchIn(event.at);
      break;
    case 'shock':
      shockwave(particles, event.at, event.radius, EMBER);
      camera.jolt(3, 0.12);
      break;
    case 'poisoned':
      targets.floatText({
        at: add(event.at, [0, 1.6, 0]),
        text: String(event.damage),
        tone: 'poison',
      });
      break;
    case 'dodged':
      dust(particles, event.at, 5, 1.5);
      break;
    case 'smoked':
      smoke(particles, event.at);
      break;
    case 'roared':
    case 'ghostBegan':
    case 'tookOver':
      shockwave(particles, event.at, 3.5, [1.2, 1.1, 1, 0]);
      break;
  }
}
