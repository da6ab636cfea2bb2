import type { ActId } from '../../../../../game/run/descent/act';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import type { Embers } from '../../scene/bullet-layer';
import type { Motif } from '../stage/stage-set';

/** How an act's arena looks. Its bullets take the hue opposite its fog. */
export interface ActLook {
  readonly embers: Embers;
  /** Its hazard's bullets, in a hue that no foe there throws. */
  readonly hazard: Embers;
  /** The bullets that stand apart from those round them: a tune's quavers, a formation's gilding. */
  readonly accent: Rgb;
  readonly telegraph: Rgb;
  /** Duller and far fainter than the bullet, since it is harmless. */
  readonly tail: Rgb;
  /** The light that a bullet throws on the floor. */
  readonly pool: Rgb;
  readonly motif: Motif;
}

function embersOf(body: string, core: string, edge: string, heat: string): Embers {
  return { body: rgb(body), core: rgb(core), edge: rgb(edge), heat: rgb(heat) };
}

export const ACT_LOOKS: Record<ActId, ActLook> = {
  ossuary: {
    embers: embersOf('#ff6a24', '#ffd08a', '#db291a', '#ffb842'),
    hazard: embersOf('#f050d0', '#ffd8f8', '#982098', '#ff90e8'),
    accent: rgb('#ffc23a'),
    telegraph: rgb('#8f72ff'),
    tail: rgb('#e8305a'),
    pool: rgb('#ff4a1c'),
    motif: 'FLAGSTONES',
  },
  playground: {
    embers: embersOf('#c6f03c', '#f1ffb8', '#5c9c14', '#d8f850'),
    hazard: embersOf('#ff4868', '#ffd8d8', '#b01840', '#ff8c98'),
    accent: rgb('#ffab36'),
    telegraph: rgb('#8f72ff'),
    tail: rgb('#4c9c2c'),
    pool: rgb('#70a818'),
    motif: 'CHALK',
  },
  seam: {
    embers: embersOf('#ff3d9e', '#ffc4e2', '#c4187c', '#ff7cc0'),
    hazard: embersOf('#d8f03c', '#fcffd0', '#78981c', '#ecff78'),
    accent: rgb('#ffb347'),
    telegraph: rgb('#5ff5ad'),
    tail: rgb('#c42cb4'),
    pool: rgb('#f0289c'),
    motif: 'WEAVE',
  },
};
