// Where figures stand in the endings' pictures, which are baked to the same measures. x is from the middle.
import { gripsOf, type Stance } from '../parts/stances';

/** Of the whole picture, from its left. */
export const MIDDLE = 640;
/** The fighter, on what is left of her gown, with a cut end in both hands. */
export const LONELY = { x: -100, y: 572, unit: 1.12, facing: 1, stance: 'wielding' } as const;

/** The middle of each world's ground, its tilt in radians, its share of haze, and where a phone has room for it. */
// biome-ignore format: a world to a row reads as a table
export const ISLANDS = [
  { name: 'spires', x: 524, y: 456, scale: 1.3, tilt: 0.13, fog: 0, haze: '#2e1a60', narrow: [372, 470] },
  { name: 'swords', x: -490, y: 408, scale: 0.74, tilt: -0.2, fog: 0.06, haze: '#2e1a60', narrow: [-300, 420] },
  { name: 'shadows', x: -80, y: 250, scale: 0.4, tilt: -0.16, fog: 0.5, haze: '#f08838', narrow: [-70, 250] },
  { name: 'road', x: 412, y: 104, scale: 0.36, tilt: 0.2, fog: 0.2, haze: '#40389c', narrow: [-270, 150] },
] as const;
/** The fighter, on the cushion of the Seamstress's stool. */
export const HEIR = { x: 52, y: 474, unit: 1.1, facing: -1, stance: 'wielding' } as const;

/** Where a figure's feet are, and the length of one of its sheet units. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly unit: number;
}

export interface Mark extends Place {
  readonly facing: 1 | -1;
  readonly stance: Stance;
  /** How high it has bounced above its place. */
  readonly lift?: number;
}

/** Where the thread leaves its bobbin for the haulers' hands. */
export const BOBBIN = [-156, 566] as const;

/** One behind another on the quilt, each nearer to us than the last. */
export const HAULERS: readonly Mark[] = [
  { x: -232, y: 606, unit: 0.62, facing: 1, stance: 'hauling' },
  { x: -336, y: 616, unit: 0.64, facing: 1, stance: 'heaving' },
  { x: -444, y: 626, unit: 0.66, facing: 1, stance: 'hauling' },
  { x: -550, y: 638, unit: 0.66, facing: 1, stance: 'heaving' },
];

/** There is no room on the thread for a fifth. */
export const ONLOOKER: Mark = { x: 244, y: 640, unit: 0.58, facing: -1, stance: 'cheering' };

/** Each hand that holds something, the leading one first. */
export const handsOf = ({ x, y, unit, facing, stance }: Mark) =>
  gripsOf(stance).map(([across, down]) => [x + across * unit * facing, y + down * unit] as const);

export const handOf = (mark: Mark) => handsOf(mark)[0];

/** The fighter, on the morning after, with the end of the thread. */
export const HERO: Mark = { x: -128, y: 612, unit: 1.08, facing: 1, stance: 'bearing' };

/** Close behind the fighter on the rise, facing the sun. The first are filled first. */
export const REVELLERS: readonly Mark[] = [
  { x: -282, y: 628, unit: 0.64, facing: 1, stance: 'cheering' },
  { x: -352, y: 596, unit: 0.56, facing: 1, stance: 'standing' },
  { x: -424, y: 636, unit: 0.64, facing: 1, stance: 'cheering' },
  { x: -494, y: 600, unit: 0.56, facing: 1, stance: 'cheering' },
  { x: -556, y: 646, unit: 0.62, facing: 1, stance: 'standing' },
];
