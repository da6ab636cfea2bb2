// What a fighter's state adds to its body and its weapon.

import { add, mix, type V3 } from '../../../../game/body/vector';
import { lerp, TAU } from '../../../../game/core/maths';
import { isCharged, isFlowing } from '../../../../game/duel/rules/fighter';
import { arc, WIDTH_PROFILES } from '../../../engine/effects/strokes';
import type { Actor } from './actor';
import { BONE, glow, HUES } from './colours';
import type { World } from './world';

const COILS = 5;
const WISP_BONES = [
  'head',
  'shoulderL',
  'shoulderR',
  'elbowL',
  'elbowR',
  'handL',
  'handR',
  'pelvis',
  'kneeL',
  'kneeR',
] as const;

/** Curves that wind up the body, and wisps that stream off it. `strength` is from 0 to 1. */
export function drawShadowForm(
  { strokes }: World,
  actor: Actor,
  clock: number,
  strength: number,
): void {
  const { side, facing } = actor.fighter;
  const [feet, crown] = [
    mix(actor.at('footL'), actor.at('footR'), 0.5),
    actor.at('head', [0, 0.4, 0]),
  ];
  for (let coil = 0; coil < COILS; coil++) {
    const life = (clock * 0.45 + coil / COILS) % 1;
    const winding = (share: number): V3 => {
      const up = life * 0.75 + share * 0.3;
      const [angle, radius] = [clock * 3 + coil * 2.4 + share * 5, lerp(0.66, 0.3, up)];
      return add(mix(feet, crown, up), [
        Math.cos(angle) * radius,
        Math.cos(angle + coil) * 0.12,
        Math.sin(angle) * radius,
      ]);
    };
    strokes.add(
      winding,
      glow(HUES[side], 2.2 * strength),
      0.02 * Math.sin(life * Math.PI),
      WIDTH_PROFILES.comet,
      26,
    );
  }
  for (const [index, bone] of WISP_BONES.entries()) {
    const [root, life] = [actor.at(bone), (clock * 0.8 + index * 0.37) % 1];
    const rising = (share: number): V3 => {
      const along = share * 0.6 + life * 0.4;
      return add(root, [
        -facing * along * 0.5 + Math.sin(along * 8 - clock * 4 + index) * 0.09 * along,
        along * 0.8,
        -0.25,
      ]);
    };
    strokes.add(
      rising,
      glow(HUES[side], 1.6 * strength * Math.sin(life * Math.PI)),
      0.013,
      WIDTH_PROFILES.crescent,
      12,
    );
  }
}

/** A charge is a still, white line with a star at its point. A flow is two streams that wind round. */
export function drawSchool(
  { topStrokes, topSprites, strokes }: World,
  actor: Actor,
  clock: number,
): void {
  const { fighter } = actor;
  const { blade, ready } = fighter.kit.weapon.class.stance;
  if (isCharged(fighter)) {
    const along = (share: number) => actor.at('weaponR', [0, lerp(0, blade.to + 0.12, share), 0]);
    topStrokes.add(along, glow(BONE, 0.55), 0.075, WIDTH_PROFILES.crescent, 8);
    topSprites.facing('star', along(0.86), glow(BONE, 4), 0.22, 0.22, clock * 0.8);
  }
  if (!isFlowing(fighter)) return;
  for (const bone of ready.offHold > 0
    ? (['weaponL', 'weaponR'] as const)
    : (['weaponR'] as const)) {
    for (const lead of [0, Math.PI]) {
      const stream = (share: number) => {
        const angle = share * blade.to * 11 - clock * 7 + lead;
        return actor.at(bone, [
          Math.cos(angle) * 0.09,
          lerp(0, blade.to + 0.1, share),
          Math.sin(angle) * 0.09,
        ]);
      };
      strokes.add(stream, glow(HUES[fighter.side], 3.2, 0.6), 0.014, WIDTH_PROFILES.crescent, 30);
    }
  }
}

/** A glint that runs along a fallen weapon, inside a ring on the floor. */
export function drawGlint(
  { topSprites, strokes }: World,
  { loose, fighter }: Actor,
  clock: number,
): void {
  if (!loose.at || !loose.hasLanded) return;
  const [colour, swell] = [glow(HUES[fighter.side], 2.4), Math.sin(clock * TAU * 0.5)];
  topSprites.facing('star', add(loose.at, [swell * 0.2, 0.04, 0]), glow(BONE, 3), 0.17, 0.26);
  const ring = arc(loose.at, 0.7);
  strokes.add(
    (share) => [ring(share)[0], 0.03, ring(share)[1]],
    colour,
    0.012,
    WIDTH_PROFILES.even,
    36,
  );
}
