import type { Timing } from '../../../game/body/move';

/** What a fighter can be seen to do, with the names that a player knows them by. */
export const ANIMATIONS = {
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

export type AnimationName = keyof typeof ANIMATIONS;
export const ANIMATION_NAMES = Object.keys(ANIMATIONS) as AnimationName[];

/** What a fighter is doing, for a figure that has its own clips and so cannot follow the bones. */
export interface AnimationState {
  readonly name: AnimationName;
  /** In radians, to the left of +z. */
  readonly yaw: number;
  /** Metres a second, the way that it faces. Below zero it is backing away. */
  readonly speed: number;
  /** An animation with a timing is stretched to fit it. The others loop. */
  readonly timing: Timing | null;
  readonly tick: number;
}
