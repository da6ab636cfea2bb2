// A fight is seen from the side, so what marks a helm out must spread along z.

import { BIND } from '../../../../game/body/skeleton';
import { shift, turn } from '../../../../game/body/transform';
import { type RibbonSpec, tails } from '../../../engine/figures/ribbon';
import { HEAD, type Part, wear } from '../../../engine/figures/skin';
import { hair, sideLocks, spikes, topknot } from '../../../engine/figures/wardrobe/hair';
import {
  beak,
  brimmedHat,
  headband,
  helm,
  mask,
  tallCap,
} from '../../../engine/figures/wardrobe/headgear';
import { type Knot, lathe, tube } from '../../../engine/graphics/shapes/loft';
import { BLACK, DULL, fin, hoop, METAL, PLAIN_IRON, TRIM, TRIMMED_IRON } from './paints';
import type { Looks, Piece } from './piece';

const frame = BIND.head;

function lock(at: RibbonSpec['at'], length: number, width: number): RibbonSpec {
  return { bone: 'head', at, length, width, paint: BLACK, isHair: true, lift: 0.15 };
}

function oxHorns(): Part[] {
  const horn = (side: number) =>
    tube(
      [
        [side * 0.07, 0.16, 0, 0.045],
        [side * 0.19, 0.2, side * 0.09 - 0.04, 0.043],
        [side * 0.28, 0.29, side * 0.17, 0.03],
        [side * 0.25, 0.38, side * 0.15 + 0.11, 0.016],
        [side * 0.2, 0.41, side * 0.11 + 0.2, 0.001],
      ],
      { frame, paint: (_, row) => (row > 5 ? TRIM : METAL) },
    );
  return wear(HEAD, horn(1), horn(-1));
}

function quills(): Part[] {
  const quill = (rise: number) =>
    fin(
      [
        [0, 0.16, -0.03, 0.035],
        [0, 0.17 + rise * 0.6, -0.17, 0.02],
        [0, 0.13 + rise, -0.36, 0.001],
      ],
      { frame, paint: BLACK },
    );
  return wear(HEAD, ...[0, 0.09, 0.18].map(quill));
}

/** A column's scrolls, before the brow and behind the head, under its flat top. */
function volutes(): Part[] {
  const scroll = (way: number) =>
    fin(
      Array.from({ length: 13 }, (_, index): Knot => {
        const [angle, radius] = [index * 0.75 - 0.6, 0.075 * (1 - index / 15)];
        return [
          0,
          0.33 + Math.cos(angle) * radius,
          way * (0.17 + Math.sin(angle) * radius),
          0.011 - index * 0.0005,
        ];
      }),
      { frame, paint: TRIM, flat: 2, steps: 2 },
    );
  const top = lathe(
    [
      [0.12, 0.115],
      [0.24, 0.095],
      [0.34, 0.105],
      [0.41, 0.16],
      [0.41, 0.001],
    ],
    { frame, sides: 20, paint: (column) => (column % 2 ? METAL : BLACK) },
  );
  return wear(HEAD, scroll(1), scroll(-1), top);
}

function crescentOnItsBack(): Part[] {
  const path = hoop(
    [0, 0.41, 0],
    0.19,
    (share) => 0.001 + Math.sin(share * Math.PI) * 0.036,
    [2.5, 6.92],
  );
  return wear(HEAD, fin(path, { frame: turn(frame, [20, 0, 0]), paint: TRIM, steps: 1 }));
}

function rays(): Part[] {
  const centre = turn(shift(frame, [0, 0.12, -0.01]), [20, 0, 0]);
  const ray = (index: number) =>
    lathe(
      [
        [0.16, 0.001],
        [0.19, 0.011],
        [index % 2 ? 0.3 : 0.42, 0.001],
      ],
      { frame: turn(centre, [0, 66 - index * 17, 0]), sides: 4, paint: TRIM },
    );
  return wear(HEAD, ...Array.from({ length: 11 }, (_, index) => ray(index)));
}

/** For a head with no helm on it. */
export const BARE_HEADS: Record<'player' | 'foe', () => Piece> = {
  player: () => ({
    parts: [hair(BLACK), sideLocks(BLACK), topknot(BLACK, TRIM)],
    ribbons: [lock([0, 0.27, -0.13], 0.6, 0.1)],
  }),
  foe: () => ({ parts: [hair(BLACK), spikes(BLACK)] }),
};

export const HELM_LOOKS: Looks = {
  'brow-cloth': () => ({
    parts: [hair(BLACK), topknot(BLACK, BLACK), headband(TRIM)],
    ribbons: tails('head', [0.13, -0.11], 0.7, 0.05, TRIM),
  }),
  'straw-brim': () => ({
    parts: [brimmedHat(BLACK, DULL, 0.34), mask(BLACK)],
    ribbons: [lock([0, 0.05, -0.08], 0.4, 0.08)],
  }),
  'iron-bowl': () => ({ parts: [helm(TRIMMED_IRON, 0.2, 1.2)] }),
  'reckoners-cap': () => ({
    parts: [hair(BLACK), tallCap(METAL), headband(DULL)],
    ribbons: [{ bone: 'head', at: [0, 0.41, -0.14], length: 0.3, width: 0.03, paint: TRIM }],
  }),
  'ox-horns': () => ({ parts: [helm(PLAIN_IRON, 0, 0.4), oxHorns(), mask(METAL)] }),
  'beaked-mask': () => ({ parts: [hair(BLACK), beak(DULL), mask(METAL), quills()] }),
  capital: () => ({ parts: [helm(PLAIN_IRON, 0, 0.2), volutes(), mask(METAL)] }),
  'moon-crest': () => ({ parts: [helm(PLAIN_IRON, 0, 1.5), crescentOnItsBack(), mask(BLACK)] }),
  corona: () => ({ parts: [hair(BLACK), rays()], ribbons: [lock([0, 0.08, -0.09], 0.7, 0.13)] }),
};
