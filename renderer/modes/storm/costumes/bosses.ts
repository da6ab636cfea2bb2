import type { Recipe } from '../../../engine/figures/mesh-template';
import { tails } from '../../../engine/figures/ribbon';
import { BUILDS } from '../../../engine/figures/skin';
import {
  backFlag,
  cuirass,
  shoulderPlates,
  tassets,
} from '../../../engine/figures/wardrobe/armour';
import { feet, fists, head, INK, torso } from '../../../engine/figures/wardrobe/body';
import {
  bracers,
  breeches,
  coatTails,
  lapels,
  mantle,
  sash,
  shinWraps,
  sleeves,
} from '../../../engine/figures/wardrobe/clothes';
import { hair, sideLocks } from '../../../engine/figures/wardrobe/hair';
import {
  beak,
  furBrim,
  headband,
  helm,
  horns,
  mask,
  tusks,
} from '../../../engine/figures/wardrobe/headgear';
import { needle, polearm } from '../../../engine/figures/wardrobe/weapons';
import { DYES, SKINS } from './dyes';

export function ironKhan(): Recipe {
  const iron = { plate: 0x5c626e, lace: 0x2a2c34, trim: DYES.gold };
  const blood = 0x7c1418;
  return {
    build: BUILDS.stout,
    parts: [
      torso(INK),
      head(SKINS.weathered),
      helm(iron, 0.2),
      furBrim(0x3a302c),
      horns(DYES.bone),
      mask(0x8a909c, 1),
      tusks(DYES.gold),
      mantle(0xb8a890, 0.16, 0.28),
      cuirass(iron),
      shoulderPlates('L', iron, 1.4),
      shoulderPlates('R', iron, 1.4),
      sleeves(blood, INK, 0.3),
      bracers(iron.plate, DYES.gold),
      fists(INK),
      sash(blood, 0.012),
      tassets(iron, [0.085, 0.915], 0.02),
      coatTails(blood, DYES.gold, 0.42),
      breeches(INK),
      shinWraps(iron.plate, INK),
      feet(INK, INK),
      polearm(blood, 0.085),
      backFlag(INK, DYES.gold, 2.15, 0.3),
      backFlag(INK, DYES.gold, 2.15, -0.3),
    ],
    ribbons: [
      { bone: 'head', at: [0, 0.44, 0], length: 0.7, width: 0.1, paint: DYES.red, isHair: true },
    ],
  };
}

export function heron(): Recipe {
  const [white, slate, venom] = [0xeef0f2, 0x5f7488, 0x9dff4a];
  return {
    build: BUILDS.slight,
    parts: [
      torso(slate, INK),
      head(SKINS.pale),
      hair(white),
      sideLocks(white),
      headband(INK),
      mask(white, 0.5),
      beak(0xe8b02c),
      mantle(white, 0.1, 0.32),
      lapels(white, INK),
      sleeves(white, INK, 3.4),
      bracers(INK, slate),
      fists(INK),
      sash(0x6ab82c),
      coatTails(white, INK, 0.56),
      breeches(INK),
      shinWraps(0xd8a02c, 0xa87420),
      feet(0xd8a02c, INK),
      needle(INK, venom),
    ],
    ribbons: [
      ...tails('head', [0.19, -0.07], 1, 0.05, INK),
      ...tails('pelvis', [0.1, -0.12], 0.9, 0.16, slate),
    ],
  };
}
