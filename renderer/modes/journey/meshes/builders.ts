import { packFigure } from '../../../engine/figures/mesh-template';
import { recipeFrom } from '../costumes/costume';
import { costumeOf } from '../costumes/costumes';
import { packLand } from '../lands/pack-land';

export const BUILDERS = {
  figure: (id: string) => packFigure(recipeFrom(costumeOf(id))),
  land: packLand,
};
