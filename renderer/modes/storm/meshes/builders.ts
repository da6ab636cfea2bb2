import { packFigure } from '../../../engine/figures/mesh-template';
import { recipeOf } from '../costumes/recipes';
import { packMap } from '../places/pack-map';

export const BUILDERS = {
  figure: (kitId: string) => packFigure(recipeOf(kitId)),
  map: packMap,
};
