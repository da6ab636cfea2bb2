import { MINDER_ATLAS } from '../../../renderer/modes/run/descent/minder/parts';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas } from '../stage/pictures';
import { bodice, HANDS, litHand } from './body';
import { cog, eyeball, iris, jaw, lid, mask, shard, works } from './face';
import {
  bear,
  blank,
  chain,
  chalked,
  cord,
  NUMERALS,
  plank,
  roundabout,
  SQUARE,
  shadow,
  tea,
  WHIRL,
} from './floor';
import { bonnet, fringe, nape, ringlet, spring } from './hair';
import { ball, burst, jack, marble, pinwheel, spill, streak } from './missiles';
import { playground } from './playground';
import { HOURS, type Hour } from './sky';
import { flounce, forearm, puff, upperArm, wrist } from './sleeves';
import {
  balloon,
  blocks,
  chalk,
  emptySwing,
  handbell,
  keyBow,
  keyShaft,
  nightLight,
  pullRing,
  teapot,
} from './toys';

const NUMERAL_WIDTH = 5;

const room = (hour: Hour): Picture => ({
  box: WHOLE_ROOM_BOX,
  density: 1.3,
  quality: 0.8,
  draw: () => playground(hour),
});

const parts = atlas(MINDER_ATLAS, {
  ...AIR,
  crazed: () => mask('crazed'),
  chipped: () => mask('chipped'),
  broken: () => mask('broken'),
  mended: () => mask('mended'),
  unlitJaw: () => jaw(false),
  splayed: () => litHand(HANDS.splayed),
  gripping: () => litHand(HANDS.gripping),
  pointing: () => litHand(HANDS.pointing),
  playNice: () => blocks('PLAYNICE'),
  stayHere: () => blocks('STAYHERE'),
  hushHush: () => blocks('HUSHHUSH'),
  square: () => chalked(SQUARE, 3.4),
  whirl: () => chalked(WHIRL, 3.4),
  one: () => chalked(NUMERALS.one, NUMERAL_WIDTH),
  two: () => chalked(NUMERALS.two, NUMERAL_WIDTH),
  three: () => chalked(NUMERALS.three, NUMERAL_WIDTH),
  four: () => chalked(NUMERALS.four, NUMERAL_WIDTH),
  five: () => chalked(NUMERALS.five, NUMERAL_WIDTH),
  ...{ nape, works, bonnet, fringe, eyeball, iris, lid, jaw, ringlet, spring, cog, shard },
  ...{ bodice, puff, upperArm, flounce, forearm, wrist, keyShaft, keyBow },
  ...{ handbell, teapot, nightLight, pullRing, chalk, balloon, emptySwing },
  ...{ marble, jack, pinwheel, ball, streak, spill, burst },
  ...{ roundabout, cord, chain, plank, tea, blank, bear, shadow },
});

export const PICTURES: Record<string, Picture> = {
  playtime: room(HOURS.playtime),
  manners: room(HOURS.manners),
  bedtime: room(HOURS.bedtime),
  minder: { ...parts, quality: 0.86 },
};
