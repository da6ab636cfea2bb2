import { type Object3D, Vector3 } from 'three';
import type { Posed } from '../../../../game/body/animator';
import { localPoint } from '../../../../game/body/placement';
import { NAMES, SIDES, type Side, WRIST_TO_GRIP } from '../../../../game/body/skeleton';
import { add, normalise, subtract, type V3 } from '../../../../game/body/vector';
import type { Recipe } from '../mesh-template';
import type { Part } from '../skin';

const WEAPON_BONES: readonly unknown[] = ['weaponL', 'weaponR', 'bowstring'];

function isWeapon({ shape, binding }: Part): boolean {
  return binding.weigh(shape.vertices[0].at).every(([bone]) => WEAPON_BONES.includes(bone));
}

export function weaponsOf({ build, parts }: Recipe): Recipe {
  return { build, parts: [parts.flat().filter(isWeapon)], ribbons: [] };
}

function gripOf(hand: Object3D): V3 {
  const [wrist, elbow] = [hand, hand.parent ?? hand].map((each) =>
    new Vector3().setFromMatrixPosition(each.matrixWorld).toArray(),
  );
  return add(wrist, normalise(subtract(wrist, elbow)), WRIST_TO_GRIP);
}

/** Moves the weapons to a model's hands. They still point where the rules swing them. */
export function inHands(posed: Posed, hands: Partial<Record<Side, Object3D>>): Posed {
  const bones = { ...posed.bones };
  for (const side of SIDES) {
    const hand = hands[side];
    const { weapon } = NAMES[side];
    if (hand) bones[weapon] = { ...bones[weapon], at: localPoint(posed.place, gripOf(hand)) };
  }
  const bowMoved = subtract(bones.weaponL.at, posed.bones.weaponL.at);
  bones.bowstring = { ...bones.bowstring, at: add(bones.bowstring.at, bowMoved) };
  return { ...posed, bones };
}
