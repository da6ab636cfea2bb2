import type { RoleId } from '../../../../game/storm/content/soldiers';
import type { Recipe } from '../../../engine/figures/mesh-template';
import { BUILDS, type Build, type Part } from '../../../engine/figures/skin';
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
  lapels,
  mantle,
  sash,
  shinWraps,
  sleeves,
} from '../../../engine/figures/wardrobe/clothes';
import { beard, hair, topknot } from '../../../engine/figures/wardrobe/hair';
import {
  brimmedHat,
  furBrim,
  headband,
  helm,
  mask,
  tusks,
} from '../../../engine/figures/wardrobe/headgear';
import { bow, polearm, quiver, sabre, shield } from '../../../engine/figures/wardrobe/weapons';
import { DYES, SKINS } from './dyes';

const { leather, gold, fur, linen, indigo, red, straw } = DYES;

const ROLE_BUILDS: Record<RoleId, Build> = {
  swordsman: BUILDS.plain,
  spearman: BUILDS.lean,
  shieldBearer: BUILDS.broad,
  archer: BUILDS.lean,
};

function weaponsOf(role: RoleId, colour: number, trim: number): Part[] {
  switch (role) {
    case 'swordsman':
      return sabre(colour);
    case 'spearman':
      return polearm(colour);
    case 'shieldBearer':
      return [...sabre(colour), ...shield(colour, trim)];
    case 'archer':
      return [...bow(leather, 0.62), ...quiver(colour)];
  }
}

/** Iron, fur and rust, under a spiked helmet. */
export function invader(role: RoleId): Recipe {
  const coat = {
    swordsman: 0x8c2e1e,
    spearman: 0x9a5a22,
    shieldBearer: 0x5c2430,
    archer: 0x7a4a2c,
  }[role];
  const iron = { plate: 0x44434c, lace: 0x6e2a1e, trim: 0xa88048 };
  const isArmoured = role === 'swordsman' || role === 'shieldBearer';
  const dress = isArmoured
    ? [
        mask(0x9c2a1c, 0.6),
        tusks(DYES.bone),
        shoulderPlates('L', iron, 1.1),
        shoulderPlates('R', iron, 1.1),
        tassets(iron),
      ]
    : [furBrim(fur), beard(INK, 0.04, 0.028), coatTails(coat, fur, 0.55)];
  return {
    build: ROLE_BUILDS[role],
    parts: [
      ...dress,
      torso(coat),
      head(SKINS.weathered),
      helm(iron, role === 'archer' ? 0.03 : 0.15),
      role === 'archer' ? baldric(leather) : cuirass(iron),
      role === 'shieldBearer' ? mantle(fur) : [],
      sleeves(coat, leather, 0.2),
      bracers(leather, iron.trim),
      fists(leather),
      sash(0xb08a48, 0.008),
      breeches(isArmoured ? coat : 0x5a4c3c),
      shinWraps(leather, 0x8c7a60),
      feet(leather, INK),
      weaponsOf(role, 0x9c2a1c, iron.trim),
    ],
    ribbons: [
      {
        bone: 'head',
        at: [0, role === 'archer' ? 0.29 : 0.41, 0],
        length: 0.45,
        width: 0.075,
        paint: red,
        isHair: true,
      },
    ],
  };
}

/** Bare arms, sailcloth and straw. */
export function raider(role: RoleId): Recipe {
  const cloth = {
    swordsman: 0x8a2c3c,
    spearman: 0x3c5a54,
    shieldBearer: 0x4a3a34,
    archer: 0xa8683a,
  }[role];
  return {
    build: ROLE_BUILDS[role],
    parts: [
      torso(role === 'shieldBearer' ? SKINS.dark : cloth, cloth),
      head(SKINS.dark),
      hair(INK),
      headband(red),
      role === 'spearman' ? mantle(0x6e5c3a, 0.4) : baldric(straw),
      role === 'swordsman' ? mask(red) : beard(INK, 0.06),
      role === 'archer' ? [] : topknot(INK, red),
      arms(SKINS.dark),
      bracers(linen, leather),
      fists(SKINS.dark),
      sash(red),
      coatTails(0xa8884a, leather, 0.76),
      breeches(cloth),
      shinWraps(SKINS.dark, linen),
      feet(SKINS.dark, leather),
      weaponsOf(role, 0x7a2a26, straw),
    ],
    ribbons: [{ bone: 'head', at: [0, 0.13, -0.11], length: 0.5, width: 0.06, paint: red }],
  };
}

/** The castle's blue, under a lacquered hat. */
export function retainer(role: RoleId): Recipe {
  const lacquer = { plate: 0x20263c, lace: 0x3c64b0, trim: 0x9aa6c0 };
  return {
    build: ROLE_BUILDS[role],
    parts: [
      torso(0x3c5a9a),
      head(SKINS.warm),
      hair(INK),
      brimmedHat(0x1c2030, gold, 0.21, 0.7),
      role === 'archer' ? lapels(linen, INK) : cuirass(lacquer),
      role === 'archer' ? [] : tassets(lacquer),
      role === 'spearman' ? backFlag(indigo, linen, 2.2) : [],
      sleeves(0x3c5a9a, linen, 0.5),
      bracers(INK, lacquer.trim),
      fists(SKINS.warm),
      sash(linen),
      breeches(0x6a7488),
      shinWraps(INK, linen),
      feet(linen, leather),
      weaponsOf(role, indigo, lacquer.trim),
    ],
    ribbons: [{ bone: 'pelvis', at: [0, 0.11, -0.15], length: 0.45, width: 0.07, paint: linen }],
  };
}
