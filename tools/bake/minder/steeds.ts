// The two horses, which differ in coat, in trappings and in stride.
import type { Spot } from '../kit/paths';
import type { Glaze } from '../kit/sculpt';
import { BRASS, LACQUER, SATIN } from './glazes';

/** From the shoulder or the hip, through each joint, to the hoof. */
export type Leg = readonly Spot[];

export interface Steed {
  readonly coat: Glaze;
  readonly mane: Glaze;
  readonly harness: Glaze;
  readonly blanket: Glaze;
  /** Of each pair, the near leg is first. */
  readonly forelegs: readonly [Leg, Leg];
  readonly hindleg: Leg;
  /** How far it throws its head back about its mouth, in radians. */
  readonly toss: number;
  readonly crown: 'plume' | 'horn';
}

const GLARE = '#d8fc58';

// biome-ignore format: a leg to a line.
export const IVORY: Steed = {
  coat: { colour: '#fce8d4', shadows: ['#401c34', '#a06468', '#e8c0ac'], rim: '#ff9870', gleam: '#ffffff', glare: GLARE },
  mane: BRASS,
  harness: LACQUER,
  blanket: SATIN,
  forelegs: [
    [[146, 76], [70, 66], [52, 120], [66, 140]],
    [[146, 96], [88, 124], [106, 166], [126, 174]],
  ],
  hindleg: [[286, 70], [322, 144], [296, 190], [280, 202]],
  toss: 0,
  crown: 'plume',
};

// biome-ignore format: a leg to a line.
export const JET: Steed = {
  coat: { colour: '#28405c', shadows: ['#201428', '#484060', '#9890b0'], rim: '#ff8060', gleam: '#d8f4ff', glare: '#b0e040' },
  mane: { ...LACQUER, colour: '#f03c4c', gleam: '#ffd8c0' },
  harness: BRASS,
  blanket: LACQUER,
  forelegs: [
    [[146, 82], [84, 112], [40, 150], [24, 166]],
    [[140, 70], [72, 62], [46, 100], [52, 122]],
  ],
  hindleg: [[286, 70], [336, 130], [366, 178], [382, 192]],
  toss: 0.14,
  crown: 'horn',
};
