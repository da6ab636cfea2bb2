import type { ActId } from '../../../game/run/descent/act';
import { PEDLAR_PARTS } from '../../../renderer/modes/run/descent/offers/pedlar-parts';
import { FAMILY_LOOKS } from '../../../renderer/modes/run/descent/relics/family-looks';
import { rays } from '../kit/ossuary';
import { haze } from '../kit/paint';
import type { Box, Picture } from '../kit/picture';
import { crypt } from './crypt';
import { GLAZINGS } from './glass';
import { quiltedVoid, schoolyard } from './halls';
import { PEDLAR_DRAWINGS } from './pedlar';
import { reliquary } from './reliquary';
import { RIB_STALL } from './rib-stall';
import { aureole, shrine, temperedChains } from './shrine';
import { counter, type Stall, stall } from './stall';
import { TUCK_SHOP } from './tuck-shop';
import { cushion, shears, tonic } from './wares';
import { WORKBOX } from './workbox';

const SCREEN: Box = [0, 0, 1280, 720];
const SHRINE: Box = [-190, -510, 380, 570];
const RELIQUARY: Box = [-92, -260, 184, 264];
const ICON: Box = [-54, -54, 108, 108];

function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}

const shrines = keysOf(GLAZINGS).flatMap((family): [string, Picture][] => {
  const glazing = { ...GLAZINGS[family], colour: FAMILY_LOOKS[family].colour };
  const drawing = (isLit: boolean) => () => shrine(glazing, family === 'keepsake', isLit);
  return [
    [`shrine-${family}`, { box: SHRINE, density: 1.6, quality: 0.8, draw: drawing(true) }],
    [`shrine-${family}-dim`, { box: SHRINE, density: 1.3, quality: 0.76, draw: drawing(false) }],
    [`reliquary-${family}`, { box: RELIQUARY, density: 1.6, draw: () => reliquary(glazing) }],
  ];
});

const pedlar = keysOf(PEDLAR_PARTS).map((name): [string, Picture] => [
  `pedlar-${name}`,
  { box: PEDLAR_PARTS[name].box, density: 1.75, draw: PEDLAR_DRAWINGS[name] },
]);

const SETTINGS: Record<ActId, { hall(): void; shop: Stall; density: number; quality: number }> = {
  ossuary: { hall: crypt, shop: RIB_STALL, density: 1.5, quality: 0.8 },
  playground: { hall: schoolyard, shop: TUCK_SHOP, density: 1.25, quality: 0.72 },
  seam: { hall: quiltedVoid, shop: WORKBOX, density: 1.25, quality: 0.72 },
};

const settings = Object.entries(SETTINGS).flatMap(
  ([actId, { hall, shop, density, quality }]): [string, Picture][] => [
    [`${actId}-hall`, { box: SCREEN, density, quality, draw: hall }],
    [`${actId}-stall`, { box: [-640, -500, 1280, 500], density, quality, draw: () => stall(shop) }],
    [
      `${actId}-counter`,
      { box: [-640, 0, 1280, 250], density, quality, draw: () => counter(shop) },
    ],
  ],
);

function beams(): void {
  haze(0, 0, 420, '#ffffff', 0.55);
  rays(0, 0, 600, '#ffffff', 0.5);
}

export const PICTURES: Record<string, Picture> = {
  ...Object.fromEntries([...shrines, ...pedlar, ...settings]),
  beams: { box: [-600, -600, 1200, 1200], density: 0.5, draw: beams },
  aureole: { box: [-114, -114, 228, 228], density: 1.5, draw: aureole },
  'tempered-chains': { box: SHRINE, density: 1.5, draw: temperedChains },
  cushion: { box: [-70, -22, 140, 50], draw: cushion },
  tonic: { box: ICON, density: 3, draw: tonic },
  shears: { box: ICON, density: 2, draw: shears },
};
