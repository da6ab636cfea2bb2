import { REST_LAYOUT } from '../../../renderer/modes/run/descent/rest/rest-layout';
import { footShadow } from '../events/props';
import { dust, vignette } from '../kit/ossuary';
import { fill, glow, haze } from '../kit/paint';
import { alpha, INK, MINT } from '../kit/palette';
import { oval } from '../kit/paths';
import { FIRE } from './ghost-fire';

/** One act's resting place. The hearth is drawn about the fire, and the rest where it lies. */
export type Haven = Record<'back' | 'bed' | 'anvil' | 'hearth', () => void>;

/** The fire's light on the floor, and the shadows of all that will stand round it. */
export function hearthSide(): void {
  const [x, y] = FIRE;
  glow(x, y + 20, 460, '#1fd5a0', 0.4, 0.24);
  vignette(0.85);
  for (const side of [300, 970]) haze(side, 566, 250, INK, 1, 0.16);
  fill(oval(x, y + 18, 104, 28), alpha(INK, 0.6));
  dust(40, MINT);
  footShadow(REST_LAYOUT.fighter);
}
