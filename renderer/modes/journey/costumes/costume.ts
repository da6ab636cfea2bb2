// Journey's people are dressed from one pattern, and then given whatever makes their silhouette.

import { Color } from 'three';
import type { Recipe } from '../../../engine/figures/mesh-template';
import type { RibbonSpec } from '../../../engine/figures/ribbon';
import { BUILDS, type Part } from '../../../engine/figures/skin';
import { arms, feet, fists, INK, torso } from '../../../engine/figures/wardrobe/body';
import {
  bracers,
  breeches,
  coatTails,
  hakama,
  lapels,
  sash,
  shinWraps,
  sleeves,
} from '../../../engine/figures/wardrobe/clothes';
import { type Features, face } from './face';

export const SKIN = { fair: 0xf2c6a2, tan: 0xdba072, brown: 0xa8704a, deep: 0x74472e } as const;
export const [CREAM, BRASS, AMBER] = [0xf2ead6, 0xd9a441, 0xff9a1f];
/** Heads are drawn larger than in life, so that a face reads from across the field. */
const HEAD_SCALE = 1.2;

export interface Costume extends Features {
  readonly build: keyof typeof BUILDS;
  readonly size?: number;
  /** The colour of their ki. */
  readonly ki: number;
  readonly top: number;
  readonly bottom: number;
  readonly trim: number;
  /** How far the sleeves hang. Without it, the arms are bare. */
  readonly drape?: number;
  /** The height that a coat comes down to. */
  readonly coat?: number;
  readonly isRobed?: boolean;
  readonly wears: () => Part[][];
  readonly ribbons?: readonly RibbonSpec[];
}

export function recipeFrom(costume: Costume): Recipe {
  const { skin, top, bottom, trim, drape, coat, isRobed, ribbons = [] } = costume;
  const boots = new Color(bottom)
    .lerp(new Color(trim), isRobed ? 0 : 0.3)
    .multiplyScalar(0.6)
    .getHex();
  return {
    build: { ...BUILDS[costume.build], head: HEAD_SCALE },
    ribbons,
    parts: [
      torso(top, bottom),
      face(costume),
      top === skin ? [] : lapels(bottom, trim),
      drape === undefined ? arms(skin) : sleeves(top, trim, drape),
      bracers(drape === undefined ? bottom : skin, trim),
      fists(skin),
      sash(trim),
      coat === undefined ? [] : coatTails(top, trim, coat),
      isRobed ? hakama(bottom, trim) : breeches(bottom),
      shinWraps(boots, boots),
      feet(boots, INK),
      ...costume.wears(),
    ],
  };
}
