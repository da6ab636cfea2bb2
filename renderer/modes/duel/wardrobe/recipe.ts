import { itemIn } from '../../../../game/duel/content/equipped';
import { type School, SLOTS, type Weapon } from '../../../../game/duel/item';
import type { Equipped } from '../../../../game/duel/outfit';
import type { Recipe } from '../../../engine/figures/mesh-template';
import { BUILDS, type Build, rigid, wear } from '../../../engine/figures/skin';
import { feet, fists, head, torso } from '../../../engine/figures/wardrobe/body';
import { ARMOUR_LOOKS } from './armours';
import { BARE_HEADS, HELM_LOOKS } from './helms';
import { BLACK } from './paints';
import type { Piece } from './piece';
import { RANGED_LOOKS } from './ranged';
import { WEAPON_LOOKS } from './weapons';

type Role = keyof typeof BARE_HEADS;

const FOE_BUILDS: Record<School, readonly Build[]> = {
  bastion: [BUILDS.broad, BUILDS.stout],
  reed: [BUILDS.slight, BUILDS.lean],
  glass: [BUILDS.lean, BUILDS.plain, BUILDS.slight],
};

/** Fighters with the same id look the same. */
export function figureIdOf(equipped: Equipped, role: Role): string {
  return [role, ...SLOTS.map((slot) => equipped[slot])].join(' ');
}

/** A foe's armour narrows its build, and the rest of its gear decides. */
function buildOf(equipped: Equipped, role: Role): Build {
  if (role === 'player') return BUILDS.plain;
  const builds = FOE_BUILDS[itemIn(equipped, 'armour', 'armour')?.school ?? 'reed'];
  const sum = [...figureIdOf(equipped, role)].reduce(
    (total, letter) => total + letter.charCodeAt(0),
    0,
  );
  return builds[sum % builds.length];
}

function held({ id, class: { stance } }: Weapon): Piece {
  const shapes = WEAPON_LOOKS[id](stance.blade.to);
  const inLeft = stance.ready.offHold > 0 ? wear(rigid('weaponL'), ...shapes) : [];
  return { parts: [wear(rigid('weaponR'), ...shapes), inLeft] };
}

export function recipeOf(figureId: string): Recipe {
  const [role, ...gear] = figureId.split(' ') as [Role, ...string[]];
  const equipped = Object.fromEntries(SLOTS.map((slot, index) => [slot, gear[index]]));
  const { armour, helm, ranged } = equipped;
  const weapon = itemIn(equipped, 'weapon', 'weapon');
  const pieces = [
    (ARMOUR_LOOKS[armour] ?? ARMOUR_LOOKS['road-wraps'])(),
    (HELM_LOOKS[helm] ?? BARE_HEADS[role])(),
    RANGED_LOOKS[ranged]?.(),
    weapon && held(weapon),
  ].filter((piece) => piece !== undefined);
  return {
    build: buildOf(equipped, role),
    parts: [
      torso(BLACK),
      head(BLACK, BLACK),
      fists(BLACK),
      feet(BLACK, BLACK),
      ...pieces.flatMap(({ parts }) => parts),
    ],
    ribbons: pieces.flatMap(({ ribbons = [] }) => ribbons),
  };
}
