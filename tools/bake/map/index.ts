import { flame } from '../kit/bones';
import { at, H, haze } from '../kit/paint';
import { CYAN } from '../kit/palette';
import { organistHead } from '../stage/organist-still';
import { brink, cavern, fogBank } from './cavern';
import { deadKing } from './dead-king';
import { cuffedHand, loft, organDoor } from './organ-loft';
import { beacon, riddle, SCENES, soul } from './scenes';
import { spritePictures } from './sprite-picture';
import { SHAFTS, tower } from './towers';

/** Shown at under half its size, a picture is read from a blurred copy. This stays just clear. */
const SHARP = 1.9;

function gate(): void {
  haze(0, -100, 110, CYAN, 0.4);
  at(0, -10, 0, 0.33, deadKing);
}

export const PICTURES = spritePictures('map', {
  cavern: [cavern, 1.5],
  brink: [() => at(0, -H, 0, 1, brink), 1.5],
  fog: [fogBank, 0.6],
  gate: [gate, SHARP],
  loft: [loft, SHARP * 0.52],
  'organist-head': [organistHead, SHARP * 0.58],
  'organist-hand': [() => at(0, 0, 0, 0.92, cuffedHand), SHARP * 0.52],
  'organ-door': [organDoor, SHARP],
  riddle: [riddle, SHARP],
  soul: [soul, SHARP],
  beacon: [beacon, SHARP],
  'fire-ember': [() => flame(0, 0, 10), 2],
  'fire-green': [() => flame(0, 0, 10, '#3ff09a', '#eaffd9'), 3.5],
  'fire-soul': [() => flame(0, 0, 10, CYAN, '#ffffff'), 2],
  ...Object.fromEntries(Object.entries(SCENES).map(([name, draw]) => [name, [draw, SHARP]])),
  ...Object.fromEntries(
    Object.entries(SHAFTS).map(([name, shaft]) => [name, [() => tower(shaft), SHARP]]),
  ),
});
