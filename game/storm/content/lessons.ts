import type { FightEvent } from '../events';
import type { Fighter } from '../fight';
import type { Spot } from '../ground';

export interface Lesson {
  readonly title: string;
  /** A name in braces stands for that action's control. */
  readonly text: string;
  /** How often it must be done. */
  readonly times: number;
  /** Places to walk to, in turn. */
  readonly marks?: readonly Spot[];
  readonly partners?: number;
  /** What the partner attacks with. Without it, the partner stands still. */
  readonly swings?: 'light' | 'heavy';
  readonly needsGhost?: boolean;
  counts?(event: FightEvent, pupil: Fighter, partner?: Fighter): boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Walk',
    text: 'You are Ren, in the straw hat. Use {move} to walk into the ring of light.',
    times: 2,
    marks: [
      { x: 2.5, z: -1 },
      { x: -1, z: 2 },
    ],
  },
  {
    title: 'Cut',
    text: 'Walk up to your partner and press {light}. Ren turns to him for you. Press again for another cut.',
    times: 3,
    partners: 1,
    counts: (event, pupil) => event.kind === 'hit' && event.attackerId === pupil.id,
  },
  {
    title: 'Cut hard',
    text: 'Press {heavy}. It is slower, and it throws him off balance.',
    times: 2,
    partners: 1,
    counts: (event, { action, kit, form }) =>
      event.kind === 'hit' &&
      action.kind === 'attack' &&
      kit.forms[form].heavy.includes(action.technique),
  },
  {
    title: 'Block',
    text: 'Now he cuts back. Press {block} and keep it held down. You cannot be beaten here.',
    times: 2,
    partners: 1,
    swings: 'light',
    counts: ({ kind }) => kind === 'blocked' || kind === 'parried',
  },
  {
    title: 'Parry',
    text: 'Let go, and watch his sword. Tap {block} just before it lands: here, it flashes gold when it is time.',
    times: 2,
    partners: 1,
    swings: 'light',
    counts: ({ kind }) => kind === 'parried',
  },
  {
    title: 'Dodge',
    text: 'A red glint means that no block will hold. When you see it, press {dodge}.',
    times: 2,
    partners: 1,
    swings: 'heavy',
    counts: (event, _pupil, partner) =>
      event.kind === 'dodged' && partner?.action.kind === 'attack',
  },
  {
    title: 'Change stance',
    text: 'Every fighter has an ability. Ren’s is {ability}: River is quick, and Stone reaches further.',
    times: 2,
    partners: 1,
    counts: ({ kind }) => kind === 'changedForm',
  },
  {
    title: 'Ghost Mode',
    text: 'Press {block} and {ability} together. For eight seconds, one {light} is enough for each of them.',
    times: 3,
    partners: 3,
    needsGhost: true,
    counts: (event, { ghost }) => event.kind === 'hit' && event.kills && ghost > 0,
  },
];
