import { handOf, propsOf } from '../../../engine/figures/imported/anatomy';
import { weaponsOf } from '../../../engine/figures/imported/held-weapon';
import { disposeModel, loadModel, type Model } from '../../../engine/figures/imported/model';
import { ModelFigure } from '../../../engine/figures/imported/model-figure';
import { createMeshTemplate, packFigure } from '../../../engine/figures/mesh-template';
import { toonFigure } from '../../../engine/figures/toon-figure';
import type { ToonStandIn } from '../../../engine/world/toon-world';
import type { Character } from '../../../platform/settings';
import { recipeOf } from '../costumes/recipes';

export function canCarry({ root }: Model): boolean {
  return handOf(root, 'R') !== undefined;
}

/** Unless the player says otherwise, a model with empty hands is lent its fighter's weapon. */
export function carriesWeapon(model: Model, { carries }: Character): boolean {
  return canCarry(model) && (carries ?? propsOf(model.root).length === 0);
}

/** The model stays its owner's to dispose of. */
export function standInFor(model: Model, kitId: string, character: Character): ToonStandIn {
  const weapons = carriesWeapon(model, character)
    ? createMeshTemplate(packFigure(weaponsOf(recipeOf(kitId))))
    : null;
  return {
    createFigure: (toon) =>
      new ModelFigure(model, character, toon, weapons && toonFigure(weapons, toon)),
    dispose: () => weapons?.geometry.dispose(),
  };
}

export async function loadStandIn(
  bytes: Uint8Array,
  kitId: string,
  character: Character,
): Promise<ToonStandIn> {
  const model = await loadModel(bytes);
  const { createFigure, dispose } = standInFor(model, kitId, character);
  return {
    createFigure,
    dispose() {
      dispose();
      disposeModel(model);
    },
  };
}
