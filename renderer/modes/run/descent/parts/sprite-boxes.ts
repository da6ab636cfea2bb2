import type { ActId } from '../../../../../game/run/descent/act';

export type Box = readonly [left: number, top: number, width: number, height: number];

const SCENE: Box = [-80, -125, 160, 175];
const BEACON: Box = [-110, -160, 220, 224];
const FIRE: Box = [-60, -70, 120, 120];
const TOWER: Box = [-60, -24, 120, 350];
const BACKDROP: Box = [0, 0, 1280, 720];
const HALL: Box = [-200, -120, 1680, 900];
const ON_TOMB: Box = [-340, 0, 680, 520];
const ON_CHEST: Box = [-400, -10, 800, 550];
const ISLAND: Box = [-330, -280, 660, 470];

/** The pictures that each act has its own of. */
const ACT_MAP_BOXES = {
  backdrop: BACKDROP,
  brink: [0, -160, 620, 160],
  fog: [0, 0, 900, 160],
  gate: [-110, -240, 220, 260],
  /** What the gate stands on. */
  perch: TOWER,
  tower: TOWER,
  turret: TOWER,
  /** What a champion stands on. */
  keep: TOWER,
  /** All of the boss but its head and hands, and what is behind it. */
  loft: [-350, -350, 700, 580],
  head: [-200, -200, 400, 400],
  hand: [-120, -110, 240, 260],
  door: [-170, -244, 340, 370],
  /** What marks the landing that has the focus. */
  beacon: SCENE,
  battle: SCENE,
  champion: SCENE,
  event: SCENE,
  shop: SCENE,
  rest: SCENE,
  cleared: SCENE,
} satisfies Record<string, Box>;

export type ActMapPiece = keyof typeof ACT_MAP_BOXES;

function mapBoxesOf<Id extends ActId>(actId: Id) {
  const named = Object.entries(ACT_MAP_BOXES).map(([piece, box]) => [`map/${actId}-${piece}`, box]);
  return Object.fromEntries(named) as Record<`map/${Id}-${ActMapPiece}`, Box>;
}

/** Where each baked picture lies about its own origin, in the units that it was drawn in. */
export const SPRITE_BOXES = {
  ...mapBoxesOf('ossuary'),
  ...mapBoxesOf('playground'),
  ...mapBoxesOf('seam'),
  'map/playground-crayons': TOWER,
  'map/playground-nook': SCENE,
  'map/playground-den': SCENE,
  'map/seam-reel': TOWER,
  'map/seam-nook': SCENE,
  'map/seam-den': SCENE,
  // The lower bosses tower over their doors, and reach out across the map.
  'map/playground-loft': [-500, -200, 840, 680],
  'map/playground-head': [-240, -240, 480, 460],
  'map/playground-hand': [-220, -90, 270, 250],
  'map/playground-door': [-150, -264, 400, 370],
  'map/playground-beacon': BEACON,
  'map/seam-brink': [0, -240, 620, 240],
  'map/seam-loft': [-440, -140, 740, 610],
  'map/seam-hand': [-210, -290, 290, 340],
  'map/seam-beacon': BEACON,
  'map/fury': [-56, -112, 112, 120],
  'map/hazard': [-22, -52, 44, 56],
  'map/here': SCENE,
  'map/riddle': [-20, -56, 40, 56],
  'map/soul': [-32, -32, 64, 64],
  'map/fire-ember': FIRE,
  'map/fire-green': FIRE,
  'map/fire-soul': FIRE,
  'camp/camp': BACKDROP,
  'camp/seating': [0, 460, 1280, 240],
  'camp/bonfire': [-100, -230, 200, 250],
  'camp/hearth': [-120, -110, 240, 160],
  'camp/blaze': [-60, -140, 120, 144],
  'camp/hall-blood': HALL,
  'camp/hall-peace': HALL,
  'camp/tapers': [-380, 370, 760, 150],
  'camp/grave': [-120, -160, 320, 210],
  'camp/outplayed': ON_TOMB,
  'result/hall-playground': HALL,
  'result/hall-seam': HALL,
  'result/minder': ON_CHEST,
  'result/seamstress': ON_CHEST,
  'result/loose-ends': HALL,
  'result/island-spires': ISLAND,
  'result/island-swords': ISLAND,
  'result/island-shadows': ISLAND,
  'result/island-road': ISLAND,
  'result/needle-asleep': HALL,
  'result/needle-gone': HALL,
  'result/whole-cloth': HALL,
} satisfies Record<string, Box>;

export type SpriteName = keyof typeof SPRITE_BOXES;
