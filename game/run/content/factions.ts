import { BULLET_SHAPE } from '../bullet-shapes';
import type { Faction, FactionId } from '../fighter';

export const FACTIONS: Readonly<Record<FactionId, Faction>> = {
  bonecraft: {
    id: 'bonecraft',
    name: 'Bonecraft',
    motto: 'Patterns, pressure, weird geometry',
    rival: 'fallen',
    weapon: BULLET_SHAPE.bone,
  },
  fallen: {
    id: 'fallen',
    name: 'Fallen',
    motto: 'Blades, echoes, relentless offense',
    rival: 'bonecraft',
    weapon: BULLET_SHAPE.knife,
  },
};
