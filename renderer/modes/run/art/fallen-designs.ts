import { AURAS } from './auras';
import { OUTFITS, scarfRing, scarfTail } from './bodies';
import { body, type Design, floating, SWINGS, trailing } from './design';
import { EXTRAS } from './extras';
import { childFace } from './faces';
import { HAIR } from './hair';
import { childLeadArm, childLegs, childRearArm } from './limbs';
import { knife, PROPS, shard, turned } from './props';

const hipShard = shard(-22, 67, 0.62, 200);

export const FALLEN_DESIGNS: Record<string, Design> = {
  blade: {
    aura: AURAS.crossed,
    face: childFace('stern', 'set'),
    wear: HAIR.topknot,
    swing: SWINGS.chop,
    lean: 5,
    tilt: -3,
    layers: [
      trailing(scarfTail([-20, 14, -50, 40, -70, 10, -96, 56], 7, 'dyed')),
      trailing(scarfTail([-20, 10, -56, -8, -70, 34, -112, 6], 11)),
      body(EXTRAS.scabbard),
      ...childLegs([[-20, 80], [-34, 94], 24], [[30, 72], [28, 93], -4]),
      childLeadArm([52, 38], turned(22, knife(68))),
      body(OUTFITS.wrap),
      childRearArm([-42, 44]),
      body(scarfRing),
    ],
  },
  rift: {
    aura: AURAS.split,
    face: childFace('level', 'smirk'),
    wear: HAIR.swept,
    swing: [34, -38],
    lean: 15,
    tilt: -12,
    layers: [
      floating(EXTRAS.tear),
      trailing(scarfTail([-20, 12, -46, 20, -66, 4, -102, 22])),
      ...childLegs([[-18, 82], [-42, 84], 78], [[36, 68], [18, 90], 44]),
      childLeadArm([56, 28]),
      body(OUTFITS.jacket, hipShard),
      childRearArm([-50, 40]),
      body(scarfRing),
      floating(shard(72, -8, 1.4, 4), shard(88, 16, 0.7, 36), shard(84, -38, 0.55, -10)),
    ],
  },
  'fallen-child': {
    aura: AURAS.gem,
    face: childFace('sad', 'wobble'),
    wear: HAIR.paperHat,
    swing: SWINGS.sweep,
    lean: -3,
    tilt: 4,
    scale: 0.9,
    layers: [
      trailing(EXTRAS.loneWing, [-24, 28]),
      ...childLegs([[-4, 80], [-14, 95], 8], [[7, 80], [14, 95], 14]),
      childLeadArm([44, 48], shard(14, -17, 1.25, 28)),
      body(OUTFITS.dungarees, hipShard),
      trailing(scarfTail([-14, 18, -26, 36, -32, 50, -50, 80], 8), [-14, 18]),
      childRearArm([-6, 52]),
      body(scarfRing),
    ],
  },
  mercybreaker: {
    aura: AURAS.thorned,
    face: childFace('sharp', 'flat'),
    wear: HAIR.brokenHalo,
    swing: SWINGS.chop,
    tilt: -4,
    layers: [
      childLeadArm([56, 40], turned(14, PROPS.cleaver)),
      body(OUTFITS.gown, hipShard),
      childRearArm([-36, 50]),
      body(scarfRing),
    ],
  },
  'red-echo': {
    aura: AURAS.rippled,
    face: childFace('fury', 'shout'),
    wear: HAIR.twinTails,
    swing: SWINGS.sweep,
    lean: -6,
    tilt: 5,
    layers: [
      floating(EXTRAS.echoes),
      ...childLegs([[-20, 80], [-30, 95], 14], [[22, 78], [34, 95], -14]),
      childLeadArm([52, 44], shard(12, -12, 1.3, 24)),
      body(OUTFITS.pleats, hipShard),
      childRearArm([-52, 22]),
      body(scarfRing),
    ],
  },
  'swap-child': {
    aura: AURAS.star,
    face: childFace('wink', 'laugh'),
    wear: HAIR.buns,
    swing: SWINGS.chop,
    lean: -8,
    tilt: 12,
    layers: [
      trailing(scarfTail([-16, 16, -36, 40, -44, 60, -72, 72], 7)),
      ...childLegs([[-8, 80], [-6, 97], 34], [[34, 62], [46, 76], -34]),
      childLeadArm([54, 30], turned(34, knife(48))),
      body(OUTFITS.halves, hipShard),
      childRearArm([-54, 30], turned(-30, knife(48), -1)),
      body(scarfRing),
    ],
  },
};
