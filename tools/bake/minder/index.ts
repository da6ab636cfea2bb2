import { MINDER_ATLAS } from '../../../renderer/modes/run/descent/minder/parts';
import { WHOLE_ROOM_BOX } from '../../../renderer/modes/run/descent/stage/atlas';
import type { Picture } from '../kit/picture';
import { AIR } from '../stage/air';
import { atlas } from '../stage/pictures';
import { HANDS, hand } from './body';
import { canopy, pillar, pole } from './carousel';
import { cog, eyeball, iris, jaw, lid, mask, shard, works } from './face';
import {
  bear,
  blank,
  chain,
  chalked,
  NUMERALS,
  plank,
  roundabout,
  SQUARE,
  shadow,
  tea,
} from './floor';
import { LIT_CHINA } from './glazes';
import { cape, cuff, ruff, sleeve } from './gown';
import { bonnet, bonnetLace, fringe, nape, ringlet, spring } from './hair';
import { horse } from './horse';
import { ball, burst, comet, goldMarble, lanes, marble, spill, streak, string } from './missiles';
import { playground } from './playground';
import { HOURS, type Hour } from './sky';
import { IVORY, JET } from './steeds';
import { chalk, handbell, keyBow, keyShaft, nightLight, teapot } from './toys';

const NUMERAL_WIDTH = 5;

const room = (hour: Hour): Picture => ({
  box: WHOLE_ROOM_BOX,
  density: 1.3,
  quality: 0.72,
  draw: () => playground(hour),
});

const parts = atlas(MINDER_ATLAS, {
  ...AIR,
  crazed: () => mask('crazed'),
  chipped: () => mask('chipped'),
  broken: () => mask('broken'),
  mended: () => mask('mended'),
  unlitJaw: () => jaw(false),
  splayed: () => hand(HANDS.splayed, LIT_CHINA),
  flinging: () => hand(HANDS.flinging, LIT_CHINA),
  gripping: () => hand(HANDS.gripping, LIT_CHINA),
  pointing: () => hand(HANDS.pointing, LIT_CHINA),
  folded: () => sleeve('folded'),
  cocked: () => sleeve('cocked'),
  reaching: () => sleeve('reaching'),
  arched: () => sleeve('arched'),
  ivory: () => horse(IVORY),
  jet: () => horse(JET),
  square: () => chalked(SQUARE, 3.4),
  one: () => chalked(NUMERALS.one, NUMERAL_WIDTH),
  two: () => chalked(NUMERALS.two, NUMERAL_WIDTH),
  three: () => chalked(NUMERALS.three, NUMERAL_WIDTH),
  four: () => chalked(NUMERALS.four, NUMERAL_WIDTH),
  five: () => chalked(NUMERALS.five, NUMERAL_WIDTH),
  ...{ nape, works, bonnet, fringe, eyeball, iris, lid, jaw, ringlet, spring, cog, shard },
  ...{ cape, bonnetLace, ruff, cuff, canopy, pillar, pole, keyShaft, keyBow },
  ...{ handbell, teapot, nightLight, chalk },
  ...{ marble, goldMarble, ball },
  ...{ comet, streak, string, lanes, spill, burst },
  ...{ roundabout, chain, plank, tea, blank, bear, shadow },
});

export const PICTURES: Record<string, Picture> = {
  playtime: room(HOURS.playtime),
  manners: room(HOURS.manners),
  bedtime: room(HOURS.bedtime),
  minder: { ...parts, quality: 0.8 },
};
