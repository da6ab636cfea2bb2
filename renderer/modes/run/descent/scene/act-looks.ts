import type { ActId } from '../../../../../game/run/descent/act';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { Embers } from '../../scene/bullet-layer';

/** How an act's arena looks. Its bullets take the hue opposite its fog. */
export interface ActLook {
  readonly embers: Embers;
  /** The bullets that stand apart from those round them: a tune's quavers, a formation's gilding. */
  readonly accent: Rgb;
  readonly telegraph: Rgb;
  /** Duller and far fainter than the bullet, since it is harmless. */
  readonly tail: Rgb;
  /** The light that a bullet throws on the floor. */
  readonly pool: Rgb;
  /** What is let into the floor. `floor.frag` draws each. */
  readonly motif: 'FLAGSTONES' | 'CHALK' | 'WEAVE';
}

export const ACT_LOOKS: Record<ActId, ActLook> = {
  ossuary: {
    embers: {
      body: rgb('#ff6a24'),
      core: rgb('#ffd08a'),
      edge: rgb('#db291a'),
      heat: rgb('#ffb842'),
    },
    accent: rgb('#ffc23a'),
    telegraph: rgb('#8f72ff'),
    tail: rgb('#e8305a'),
    pool: rgb('#ff4a1c'),
    motif: 'FLAGSTONES',
  },
  playground: {
    embers: {
      body: rgb('#c6f03c'),
      core: rgb('#f1ffb8'),
      edge: rgb('#5c9c14'),
      heat: rgb('#d8f850'),
    },
    accent: rgb('#ffab36'),
    telegraph: rgb('#8f72ff'),
    tail: rgb('#4c9c2c'),
    pool: rgb('#70a818'),
    motif: 'CHALK',
  },
  seam: {
    embers: {
      body: rgb('#ff3d9e'),
      core: rgb('#ffc4e2'),
      edge: rgb('#c4187c'),
      heat: rgb('#ff7cc0'),
    },
    accent: rgb('#ffb347'),
    telegraph: rgb('#5ff5ad'),
    tail: rgb('#b030d8'),
    pool: rgb('#f0289c'),
    motif: 'WEAVE',
  },
};
