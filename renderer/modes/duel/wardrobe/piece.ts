import type { RibbonSpec } from '../../../engine/figures/ribbon';
import type { Part } from '../../../engine/figures/skin';

/** What one piece of gear adds to a fighter. */
export interface Piece {
  readonly parts: readonly Part[][];
  readonly ribbons?: readonly RibbonSpec[];
}

export type Looks = Readonly<Record<string, () => Piece>>;
