import type { Arena, Obstacle } from '../arena';
import type { MapId, Team } from '../fight';
import type { Kit } from '../kit';
import { akagiAtBay, renAtBay } from './bosses/defenders';
import { heron } from './bosses/heron';
import { ironKhan } from './bosses/iron-khan';
import { akagi } from './fighters/akagi';
import { genzo } from './fighters/genzo';
import { hayato } from './fighters/hayato';
import { isamu } from './fighters/isamu';
import { ren } from './fighters/ren';
import { suzu } from './fighters/suzu';
import { INVADERS, RAIDERS, RETAINERS } from './soldiers';

/** What one team brings to a map. */
export interface Side {
  /** Who can be picked. */
  roster(isCastleWon: boolean): readonly Kit[];
  readonly soldiers: readonly Kit[];
  /** The boss that leads it, against the other team. */
  readonly boss: Kit;
}

export interface StormMap {
  readonly name: string;
  readonly description: string;
  readonly arena: Arena;
  readonly sides: Record<Team, Side>;
}

const CASTLE_FOLK = [ren, suzu, genzo, akagi];

function mirrored(obstacle: Obstacle): Obstacle[] {
  return [obstacle, { ...obstacle, x: -obstacle.x }];
}

export const MEMORIAL: Obstacle = { kind: 'memorial', x: 5.6, z: -5.6, radius: 0.55 };

export const MAPS: Record<MapId, StormMap> = {
  castle: {
    name: 'Castle Akagi',
    description: 'The blossom is out, and the Iron Khan is inside the walls.',
    arena: {
      halfWidth: 12,
      halfDepth: 8,
      platforms: [
        { x: 0, z: -8.6, halfWidth: 4, halfDepth: 2.4, steps: 4 },
        { x: -11.4, z: -7.4, halfWidth: 3, halfDepth: 2.6, steps: 3 },
        { x: 11.4, z: -7.4, halfWidth: 3, halfDepth: 2.6, steps: 3 },
      ],
      obstacles: [
        ...mirrored({ kind: 'lantern', x: 6.4, z: -3.4, radius: 0.36 }),
        ...mirrored({ kind: 'pillar', x: 9, z: -5.3, radius: 0.17 }),
      ],
      gates: [
        { x: 0, z: -7 },
        { x: 11, z: 0 },
        { x: -11, z: 0 },
      ],
    },
    sides: {
      blue: {
        roster: (isWon) => (isWon ? CASTLE_FOLK : [...CASTLE_FOLK, hayato]),
        soldiers: RETAINERS,
        boss: akagiAtBay,
      },
      red: {
        roster: (isWon) => (isWon ? [hayato, ...INVADERS] : INVADERS),
        soldiers: INVADERS,
        boss: ironKhan,
      },
    },
  },
  island: {
    name: 'Gull Island',
    description: 'Rock, grass and surf. One tree grows here.',
    arena: {
      halfWidth: 12,
      halfDepth: 8,
      platforms: [
        { x: 6.4, z: -7, halfWidth: 2.2, halfDepth: 2, steps: 3 },
        { x: -9.5, z: -7.2, halfWidth: 2.6, halfDepth: 1.6, steps: 2 },
      ],
      obstacles: [
        MEMORIAL,
        { kind: 'rock', x: -5.4, z: -3.4, radius: 0.7 },
        { kind: 'rock', x: 8.6, z: 1.6, radius: 0.55 },
      ],
      gates: [
        { x: -0.5, z: -6.5 },
        { x: 11, z: -1.5 },
        { x: -11, z: 1 },
      ],
    },
    sides: {
      blue: { roster: () => [...CASTLE_FOLK, isamu], soldiers: RETAINERS, boss: renAtBay },
      red: { roster: () => [hayato, ...RAIDERS], soldiers: RAIDERS, boss: heron },
    },
  },
};
