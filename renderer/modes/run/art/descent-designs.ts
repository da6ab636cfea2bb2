import { UNBROKEN_DESIGN } from './boss-design';
import type { Design } from './design';

const IDS = [
  'sexton',
  'mourner',
  'jack',
  'stuffing',
  'moth',
  'dummy',
  'organist',
  'minder',
  'seamstress',
];

export const DESCENT_DESIGNS: Record<string, Design> = Object.fromEntries(
  IDS.map((id) => [id, UNBROKEN_DESIGN]),
);
