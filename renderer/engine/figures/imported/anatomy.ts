// Finding the parts of somebody else's rig.

import { Bone, Mesh, type Object3D, SkinnedMesh } from 'three';
import type { Side } from '../../../../game/body/skeleton';

const HANDS: Record<Side, RegExp> = {
  L: /(left|(^|[_ ])l)[_ ]?hand$|hand[_ ]?(l|left)$/i,
  R: /(right|(^|[_ ])r)[_ ]?hand$|hand[_ ]?(r|right)$/i,
};
/** Such a bone may hold a whole armoury, of which a game is meant to show one. */
const SLOT = /slot|socket|attach|weapon|prop/i;

export function descendants(root: Object3D): Object3D[] {
  const all: Object3D[] = [];
  root.traverse((each) => all.push(each));
  return all;
}

export function meshesIn(root: Object3D): Mesh[] {
  return descendants(root).filter((each) => each instanceof Mesh);
}

/** As drawn, so with every instance. */
export function trianglesOf({ geometry, count: instances }: Mesh): number {
  const corners = (geometry.index ?? geometry.attributes.position)?.count ?? 0;
  return instances * Math.floor(corners / 3);
}

export function handOf(root: Object3D, side: Side): Object3D | undefined {
  return descendants(root).find((each) => !(each instanceof Mesh) && HANDS[side].test(each.name));
}

export function headOf(root: Object3D): Object3D | undefined {
  return descendants(root).find((each) => each instanceof Bone && /head$/i.test(each.name));
}

/** The hips, as a rule: the first bone that branches and that moves some skin. */
export function anchorOf(root: Object3D): Object3D | undefined {
  const weighted = new Set<Object3D>();
  for (const mesh of meshesIn(root)) {
    if (!(mesh instanceof SkinnedMesh)) continue;
    const { skinIndex } = mesh.geometry.attributes;
    for (let vertex = 0; vertex < (skinIndex?.count ?? 0); vertex++)
      weighted.add(mesh.skeleton.bones[skinIndex.getX(vertex)]);
  }
  const bones = descendants(root).filter((each) => each instanceof Bone);
  const carriesSkin = (bone: Object3D) => descendants(bone).some((each) => weighted.has(each));
  return bones.find(({ children }) => children.filter(carriesSkin).length > 1) ?? bones[0];
}

export interface Prop {
  readonly object: Object3D;
  readonly isShown: boolean;
}

/** Rigid things in either hand. */
export function propsOf(root: Object3D): Prop[] {
  const isProp = (object: Object3D) =>
    meshesIn(object).length > 0 &&
    !descendants(object).some((each) => each instanceof Bone || each instanceof SkinnedMesh);
  return [handOf(root, 'R'), handOf(root, 'L')]
    .flatMap((hand) => (hand ? descendants(hand) : []))
    .filter((holder) => holder instanceof Bone)
    .flatMap(({ name, children }) => {
      const props = children.filter(isProp);
      const choice = props.find((prop) => /shield/i.test(prop.name)) ?? props[0];
      return props.map((object) => ({ object, isShown: object === choice || !SLOT.test(name) }));
    });
}
