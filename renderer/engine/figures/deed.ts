import type { Timing } from '../../../game/body/move';

/** What a fighter can be seen to do, with the names that a player knows them by. */
export const DEEDS = {
  idle: 'Idle',
  stance: 'Fighting stance',
  walk: 'Walk',
  run: 'Run',
  light: 'Light attack',
  followUp: 'Follow-up',
  heavy: 'Heavy attack',
  ability: 'Ability',
  guard: 'Block',
  absorb: 'Blocked blow',
  parry: 'Parry',
  dodge: 'Dodge',
  aim: 'Draw a bow',
  shoot: 'Loose a bow',
  flinch: 'Hit',
  fall: 'Knocked down',
  rise: 'Get up',
  dying: 'Dying',
  dead: 'Dead',
  cheer: 'Victory',
} as const;

export type DeedName = keyof typeof DEEDS;
export const DEED_NAMES = Object.keys(DEEDS) as DeedName[];

/** What a fighter is doing, for a figure that has its own clips and so cannot follow the bones. */
export interface Deed {
  readonly name: DeedName;
  /** In radians, to the left of +z. */
  readonly yaw: number;
  /** Metres a second, the way that it faces. Below zero it is backing away. */
  readonly speed: number;
  /** A deed with a timing is stretched to fit it. The others loop. */
  readonly timing: Timing | null;
  readonly tick: number;
}
