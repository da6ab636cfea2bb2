import { AURAS } from './auras';
import { hoodie } from './bodies';
import { body, type Design, floating, SWINGS, trailing } from './design';
import { EXTRAS } from './extras';
import { skullFace } from './faces';
import { HEADGEAR } from './headgear';
import { boneLeadArm, boneLegs, boneRearArm } from './limbs';
import { PROPS, turned } from './props';

export const BONECRAFT_DESIGNS: Record<string, Design> = {
  sentry: {
    aura: AURAS.compass,
    face: skullFace('stern'),
    wear: HEADGEAR.watchHood,
    swing: SWINGS.sweep,
    layers: [
      trailing(EXTRAS.cape),
      ...boneLegs(),
      boneLeadArm([60, 36], turned(3, PROPS.lantern)),
      body(hoodie()),
      boneRearArm([-40, 55]),
    ],
  },
  blaster: {
    aura: AURAS.dial,
    face: skullFace('wild', 'open'),
    wear: HEADGEAR.goggles,
    swing: SWINGS.thrust,
    lean: -7,
    tilt: 3,
    layers: [
      ...boneLegs(7),
      body(hoodie(31, 'straight', 'pocket')),
      boneLeadArm([44, 58], turned(-8, PROPS.cannon)),
      boneRearArm([-54, 40]),
    ],
  },
  classic: {
    aura: AURAS.plain,
    face: skullFace('serene', 'moustache'),
    wear: HEADGEAR.topHat,
    swing: SWINGS.uppercut,
    tilt: -5,
    layers: [
      ...boneLegs(-3),
      boneLeadArm([56, 40], turned(-12, PROPS.cane)),
      body(hoodie(27, 'tails', 'buttons'), EXTRAS.bowTie),
      boneRearArm([-30, 52]),
    ],
  },
  vanguard: {
    aura: AURAS.hex,
    face: skullFace('level'),
    wear: HEADGEAR.helm,
    swing: SWINGS.thrust,
    lean: 2,
    layers: [
      ...boneLegs(9),
      body(hoodie(42, 'straight', 'chevrons')),
      boneRearArm([-58, 60], undefined, [-44, 26]),
      body(EXTRAS.pauldron),
      { joint: 'leadArm', pivot: [10, 20], draw: (pen) => pen.at(52, 42, 0, 1, PROPS.shield) },
    ],
  },
  little: {
    aura: AURAS.beads,
    face: skullFace('wide', 'buck'),
    wear: HEADGEAR.earHood,
    swing: SWINGS.sweep,
    tilt: -7,
    scale: 0.76,
    layers: [
      ...boneLegs(-2),
      boneLeadArm([56, 20], PROPS.balloon),
      body(hoodie(29, 'straight', 'pocket')),
      boneRearArm([-50, 46]),
    ],
  },
  undersell: {
    aura: AURAS.coin,
    face: skullFace('sly'),
    wear: HEADGEAR.pedlarHat,
    swing: [30, -44],
    lean: 5,
    layers: [
      body(EXTRAS.pack),
      ...boneLegs(3),
      boneLeadArm([56, 46], PROPS.coins),
      body(hoodie(33, 'straight', 'pocket')),
      boneRearArm([-20, 50]),
    ],
  },
  phase: {
    aura: AURAS.broken,
    face: skullFace('sharp'),
    wear: HEADGEAR.sweptHood,
    swing: SWINGS.chop,
    lean: 14,
    tilt: -8,
    layers: [
      floating(EXTRAS.wisp),
      boneLeadArm([62, 22], PROPS.chakram),
      body(hoodie(28, 'straight', 'chevrons')),
      boneRearArm([-56, 44]),
    ],
  },
  scientist: {
    aura: AURAS.orbit,
    face: skullFace('curious'),
    wear: HEADGEAR.coil,
    swing: SWINGS.sweep,
    lean: -3,
    tilt: 7,
    layers: [
      ...boneLegs(),
      boneLeadArm([60, 36], PROPS.flask),
      body(hoodie(29, 'tails', 'buttons')),
      boneRearArm([-54, 20]),
    ],
  },
  dust: {
    aura: AURAS.fading,
    face: skullFace('sad'),
    wear: HEADGEAR.crumble,
    swing: SWINGS.chop,
    lean: 3,
    tilt: 6,
    layers: [
      boneLeadArm([56, 38], turned(8, PROPS.scythe)),
      body(hoodie(30, 'ragged')),
      boneRearArm([-42, 58]),
    ],
  },
  'swap-skeleton': {
    aura: AURAS.twin,
    face: skullFace('wink', 'open'),
    wear: HEADGEAR.jester,
    swing: SWINGS.chop,
    lean: -9,
    tilt: 12,
    layers: [
      ...boneLegs(11),
      boneLeadArm([62, 36], PROPS.club),
      body(hoodie(28)),
      boneRearArm([-62, 40], turned(-20, PROPS.club, -1)),
      body(EXTRAS.harlequin),
    ],
  },
  'last-breath': {
    aura: AURAS.sun,
    face: skullFace('fury', 'fangs'),
    wear: HEADGEAR.candles,
    swing: SWINGS.uppercut,
    layers: [
      trailing(EXTRAS.boneWing, [-26, 20]),
      { joint: 'leadWing', pivot: [26, 20], draw: turned(0, EXTRAS.boneWing, -1) },
      body(hoodie(34, 'ragged')),
      boneRearArm([-44, 56]),
      boneLeadArm([46, 32], turned(-14, PROPS.greatsword)),
    ],
  },
};
