export type Box = readonly [left: number, top: number, width: number, height: number];

const SCENE: Box = [-80, -125, 160, 175];
const FIRE: Box = [-60, -70, 120, 120];
const TOWER: Box = [-60, -24, 120, 350];
const BACKDROP: Box = [0, 0, 1280, 720];
const HALL: Box = [-200, -120, 1680, 900];
const ON_TOMB: Box = [-340, 0, 680, 520];

/** Where each baked picture lies about its own origin, in the units that it was drawn in. */
export const SPRITE_BOXES = {
  'map/cavern': BACKDROP,
  'map/brink': [0, -160, 620, 160],
  'map/fog': [0, 0, 900, 160],
  'map/gate': [-110, -240, 220, 260],
  'map/loft': [-350, -350, 700, 580],
  'map/organist-head': [-200, -200, 400, 400],
  'map/organist-hand': [-120, -110, 240, 260],
  'map/organ-door': [-170, -244, 340, 370],
  'map/battle': SCENE,
  'map/champion': SCENE,
  'map/event': SCENE,
  'map/shop': SCENE,
  'map/rest': SCENE,
  'map/cleared': SCENE,
  'map/here': SCENE,
  'map/beacon': SCENE,
  'map/riddle': [-20, -56, 40, 56],
  'map/soul': [-32, -32, 64, 64],
  'map/fire-ember': FIRE,
  'map/fire-green': FIRE,
  'map/fire-soul': FIRE,
  'map/columbarium': TOWER,
  'map/belfry': TOWER,
  'map/backbone': TOWER,
  'map/keep': TOWER,
  'camp/camp': BACKDROP,
  'camp/blaze': [-60, -140, 120, 144],
  'camp/hall-dawn': HALL,
  'camp/hall-blood': HALL,
  'camp/hall-peace': HALL,
  'camp/tapers': [-380, 370, 760, 150],
  'camp/grave': [-120, -160, 320, 210],
  'camp/outplayed': ON_TOMB,
  'camp/felled': ON_TOMB,
  'camp/spared': ON_TOMB,
} satisfies Record<string, Box>;

export type SpriteName = keyof typeof SPRITE_BOXES;
