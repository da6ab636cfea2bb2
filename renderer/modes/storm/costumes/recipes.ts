import { ROLE_IDS } from '../../../../game/storm/content/soldiers';
import type { Recipe } from '../../../engine/figures/mesh-template';
import { heron, ironKhan } from './bosses';
import { akagi, genzo, hayato, isamu, ren, suzu } from './heroes';
import { invader, raider, retainer } from './soldiers';

const ARMIES = Object.entries({ invader, raider, retainer }).flatMap(([army, dress]) =>
  ROLE_IDS.map((role) => [`${army}/${role}`, () => dress(role)] as const),
);

const RECIPES: Partial<Record<string, () => Recipe>> = {
  ren,
  suzu,
  genzo,
  akagi,
  hayato,
  isamu,
  heron,
  'iron-khan': ironKhan,
  'akagi/boss': akagi,
  'ren/boss': ren,
  ...Object.fromEntries(ARMIES),
};

export function recipeOf(kitId: string): Recipe {
  const recipe = RECIPES[kitId];
  if (!recipe) throw new RangeError(`The fighter "${kitId}" has no figure`);
  return recipe();
}
