import { PEDLAR_ID } from '../../../../../game/run/descent/camp';
import { foeById } from '../../../../../game/run/descent/content/bestiary';

/** Those who have a figure, but never fight. */
const BYSTANDERS: Partial<Record<string, string>> = { [PEDLAR_ID]: '#5fe8c0' };

/** The colour that any figure of the Descent's is drawn in, whole or as a portrait. */
export const accentOf = (id: string) => BYSTANDERS[id] ?? foeById(id).fighter.accent;
