import type { Recipe } from '../../../engine/figures/mesh-template';
import { tails } from '../../../engine/figures/ribbon';
import { BUILDS } from '../../../engine/figures/skin';
import {
  backFlag,
  cuirass,
  shoulderPlates,
  tassets,
} from '../../../engine/figures/wardrobe/armour';
import { arms, feet, fists, head, INK, torso } from '../../../engine/figures/wardrobe/body';
import {
  baldric,
  bracers,
  breeches,
  coatTails,
  hakama,
  lapels,
  mantle,
  sash,
  scarf,
  shinWraps,
  sleeves,
} from '../../../engine/figures/wardrobe/clothes';
import { beard, hair, sideLocks, spikes, topknot } from '../../../engine/figures/wardrobe/hair';
import {
  brimmedHat,
  crescent,
  headband,
  helm,
  mask,
  tallCap,
} from '../../../engine/figures/wardrobe/headgear';
import {
  axe,
  bow,
  daggers,
  greatsword,
  katana,
  quiver,
  scabbard,
} from '../../../engine/figures/wardrobe/weapons';
import { DYES, SKINS } from './dyes';

const { linen, indigo, red, gold, straw, leather } = DYES;

export function ren(): Recipe {
  const lacquer = { plate: 0x1c2038, lace: 0x2f4278, trim: gold };
  return {
    build: BUILDS.plain,
    parts: [
      torso(linen, indigo),
      head(SKINS.warm),
      hair(INK),
      mask(indigo),
      brimmedHat(straw, leather, 0.29),
      scarf(red),
      lapels(indigo, gold),
      sleeves(linen, indigo),
      bracers(INK, gold),
      fists(SKINS.warm),
      shoulderPlates('L', lacquer, 1.1),
      tassets(lacquer, [0.22, 0.78], 0.025),
      sash(red),
      hakama(indigo, 0x8793b5),
      shinWraps(linen, INK),
      feet(0xb9b2a4, leather),
      katana(linen),
      scabbard(0x4a1216),
    ],
    ribbons: [
      ...tails('chest', [0.29, -0.11], 1.1, 0.13, red),
      ...tails('pelvis', [0.11, -0.15], 0.55, 0.07, red),
    ],
  };
}

export function suzu(): Recipe {
  const [plum, night, jade] = [0x5a2f78, 0x241c38, 0x3fd0b4];
  return {
    build: BUILDS.slight,
    parts: [
      torso(plum, night),
      head(SKINS.pale),
      hair(INK),
      sideLocks(INK),
      topknot(INK, jade),
      mask(night),
      scarf(jade),
      lapels(night, linen),
      arms(SKINS.pale),
      bracers(night, jade),
      fists(night),
      sash(linen),
      coatTails(plum, jade, 0.78),
      breeches(night),
      shinWraps(linen, plum),
      feet(night, INK),
      daggers(jade),
    ],
    ribbons: [
      { bone: 'head', at: [0, 0.28, -0.14], length: 0.85, width: 0.11, paint: INK, isHair: true },
      ...tails('chest', [0.29, -0.09], 0.7, 0.08, jade),
    ],
  };
}

export function genzo(): Recipe {
  const [moss, bark, snow] = [0x4f7040, 0x6b5638, 0xe8e4dc];
  return {
    build: BUILDS.lean,
    parts: [
      torso(moss, bark),
      head(SKINS.weathered, snow),
      hair(snow),
      beard(snow, 0.2),
      tallCap(INK),
      headband(linen),
      lapels(linen, bark),
      baldric(leather),
      sleeves(moss, linen, 1.7),
      bracers(leather, straw),
      fists(leather),
      sash(straw),
      coatTails(moss, straw, 0.5),
      breeches(bark),
      shinWraps(linen, bark),
      feet(leather, INK),
      bow(0x7a2418, 0.92),
      quiver(0x7a2418),
    ],
    ribbons: tails('head', [0.13, -0.11], 0.5, 0.035, linen),
  };
}

export function akagi(): Recipe {
  const lacquer = { plate: 0xa81e1c, lace: 0x2a1418, trim: gold };
  return {
    build: BUILDS.broad,
    parts: [
      torso(INK),
      head(SKINS.weathered),
      helm(lacquer, 0, 1.6),
      crescent(gold),
      mask(INK, 0.7),
      beard(linen, 0.05, 0.03),
      cuirass(lacquer),
      shoulderPlates('L', lacquer, 1.45),
      shoulderPlates('R', lacquer, 1.45),
      sleeves(indigo, INK, 0.4),
      bracers(lacquer.plate, gold),
      fists(INK),
      sash(linen, 0.012),
      tassets(lacquer, undefined, 0.03),
      hakama(0x232a4a, gold),
      shinWraps(INK, gold),
      feet(INK, INK),
      greatsword(red),
      backFlag(indigo, linen, 2.25),
    ],
    ribbons: tails('pelvis', [0.11, -0.2], 0.65, 0.09, linen),
  };
}

export function hayato(): Recipe {
  const [ember, coal] = [0xe0621e, 0x26232c];
  const lacquer = { plate: coal, lace: coal, trim: ember };
  return {
    build: BUILDS.lean,
    parts: [
      torso(coal),
      head(SKINS.warm),
      hair(0x2c1410),
      spikes(0x2c1410),
      headband(linen),
      lapels(ember, linen),
      arms(SKINS.warm),
      shoulderPlates('R', lacquer, 0.9),
      bracers(linen, 0x9c8c74),
      fists(SKINS.warm),
      sash(linen),
      coatTails(ember, coal, 0.42),
      breeches(coal),
      shinWraps(linen, 0x9c8c74),
      feet(coal, INK),
      katana(ember),
      scabbard(INK),
    ],
    ribbons: tails('head', [0.13, -0.11], 0.8, 0.045, linen),
  };
}

export function isamu(): Recipe {
  const [sea, rope, rust] = [0x1f6a78, 0xd8c08a, 0x5a2a16];
  return {
    build: BUILDS.stout,
    parts: [
      torso(SKINS.dark, sea),
      head(SKINS.dark, rust),
      topknot(rust, rope),
      beard(rust, 0.12, 0.068),
      headband(sea),
      mantle(0x96783e, 0.34, 0.27),
      baldric(rope),
      arms(SKINS.dark),
      bracers(leather, rope),
      fists(SKINS.dark),
      sash(rope, 0.015),
      breeches(sea),
      shinWraps(SKINS.dark, rope),
      feet(SKINS.dark, leather),
      axe(),
    ],
    ribbons: tails('pelvis', [0.11, -0.22], 0.5, 0.06, rope),
  };
}
