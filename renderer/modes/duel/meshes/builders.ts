import { packFigure } from '../../../engine/figures/mesh-template';
import { recipeOf } from '../wardrobe/recipe';

export const BUILDERS = {
  figure: (id: string) => packFigure(recipeOf(id)),
};
