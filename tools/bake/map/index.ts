import { flame } from '../kit/bones';
import { at, H, haze } from '../kit/paint';
import { CYAN } from '../kit/palette';
import { organistHead } from '../stage/organist-still';
import { brink, cavern, fogBank } from './cavern';
import { deadKing } from './dead-king';
import { cuffedHand, loft, organDoor } from './organ-loft';
import { beacon, riddle, SCENES } from './scenes';
import { spritePictures } from './sprite-picture';
import { SHAFTS, tower } from './towers';

const SHARP = 2.25;

function gate(): void {
  haze(0, -100, 110, CYAN, 0.4);
  at(0, -6, 0, 0.33, deadKing);
}

export const PICTURES = spritePictures('map', {
  cavern: [cavern, 1.5],
  brink: [() => at(0, -H, 0, 1, brink), 1.5],
  fog: [fogBank, 0.6],
  gate: [gate, SHARP],
  loft: [loft, 1.2],
  'organist-head': [organistHead, 1.2],
  'organist-hand': [cuffedHand, 1.2],
  'organ-door': [organDoor, 2],
  riddle: [riddle, SHARP],
  beacon: [beacon, SHARP],
  'fire-ember': [() => flame(0, 0, 10), 2],
  'fire-green': [() => flame(0, 0, 10, '#3ff09a', '#eaffd9'), 3.5],
  'fire-soul': [() => flame(0, 0, 10, CYAN, '#ffffff'), 2],
  ...Object.fromEntries(Object.entries(SCENES).map(([name, draw]) => [name, [draw, SHARP]])),
  ...Object.fromEntries(
    Object.entries(SHAFTS).map(([name, shaft]) => [name, [() => tower(shaft), SHARP]]),
  ),
});
