// She sleeps at last under the four worlds, and the work goes on from her stool. About x = 0.
import { HAULERS } from '../../../renderer/modes/run/descent/result/ending-places';
import { fadeEdges } from '../camp/hall';
import { dust, rays } from '../kit/ossuary';
import { at, fill, glow, haze, linear, radial, wash } from '../kit/paint';
import { alpha, fogged } from '../kit/palette';
import { box, random, range, star } from '../kit/paths';
import { BEECH, dyeAt, spool } from '../map/seam/notions';
import { open } from '../seamstress/hands';
import { BROCADE, DUSK, goldThread, LILAC, NIGHT } from '../seamstress/materials';
import { posedSeamstress, seamstressArm } from './bosses';
import { newSeams, newThread, quilt } from './quilt';
import { type Lighting, relit } from './relight';
import { AMBER, FLAME, greatNeedle, HOOP, hoop, NEEDLE_EYE, stool } from './throne';

const FACE = { x: 356, y: 250, tilt: -0.36, scale: 1.36 };
/** Below this, a reel stands in front of the quilt. */
const FOREGROUND_Y = 500;

const LAMPLIT: Lighting = {
  falloff: () =>
    radial(
      0,
      HOOP.y,
      760,
      '#ffffff',
      '#fff4d0',
      '#ffe4b0',
      '#f8c8a8',
      '#c0a4d8',
      '#6c60b8',
      '#302870',
    ),
  rim: {
    source: [0, HOOP.y],
    share: 0.008,
    colour: () => radial(0, HOOP.y, 720, FLAME, FLAME, AMBER, alpha(AMBER, 0)),
  },
};

function night(): void {
  const roll = random(9);
  wash(radial(140, 260, 840, '#6c40b8', '#44289c', '#22145c', '#100a34', NIGHT));
  for (const _ of range(150))
    fill(star(roll(-840, 840), roll(-120, 460), roll(1, 3.4)), alpha(LILAC, roll(0.1, 0.6)));
  glow(FACE.x + 70, FACE.y - 30, 340, '#6858e8', 0.7);
  rays(0, HOOP.y, 620, AMBER, 0.3, 36);
  haze(0, HOOP.y, 440, '#ff7828', 0.9);
  fill(box(-840, 560, 1680, 220), linear(0, 600, 0, 720, DUSK, NIGHT));
  glow(0, 660, 380, AMBER, 0.4, 0.16);
}

function reels(isNear: boolean): void {
  const places = HAULERS.filter(({ y }) => y > FOREGROUND_Y === isNear).sort((a, b) => a.y - b.y);
  for (const [i, { x, y, unit }] of places.entries())
    at(x, y, 0, [x < 0 ? 1 : -1, 1], () =>
      spool(unit * 112, 170, dyeAt(i * 3), fogged(BEECH, DUSK, isNear ? 0.5 : 0.2)),
    );
}

function sleeper(): void {
  const { x, y, tilt, scale } = FACE;
  relit(LAMPLIT, () => {
    fill('M250 230Q236 380 196 470H560L470 190Z', BROCADE.base);
    for (const i of range(8)) goldThread(`M${250 + i * 13} 250q0 120 ${i * 9 - 50} 220`, 0.8);
    at(x, y, tilt, scale, () => posedSeamstress('resting', 0.62));
  });
  glow(x - 70, y + 60, 150, AMBER, 0.26);
}

/** It lies along the hem, with the thimble still on. */
function stillArm(): void {
  const [x, y] = [640, 420];
  const hand = () => at(0, 0, 0.16, 1, open);
  seamstressArm([x + 180, y - 30], [x, y], 3.13, hand);
}

function thread(): void {
  const loop = 'C-40 10 110 10 130 70S50 130 62 84S190 70 196 200S230 380 160 462';
  newThread(`M${NEEDLE_EYE}${loop}`, 4);
  newThread(`M${NEEDLE_EYE}C-170 130 -230 90 -206 62S-170 170 -236 196`, 3);
}

export function workroom(): void {
  at(640, 0, 0, 1, () => {
    night();
    sleeper();
    relit(LAMPLIT, () => reels(false));
    hoop();
    relit(LAMPLIT, quilt);
    relit(LAMPLIT, newSeams);
    haze(430, 462, 170, NIGHT, 0.8, 0.3);
    relit(LAMPLIT, stillArm);
    relit(LAMPLIT, () => reels(true));
    thread();
    stool();
    greatNeedle();
    at(...NEEDLE_EYE, 0, 1, () => newThread('M-6 0L34 -22', 4));
    dust(40, FLAME, [-320, 40, 320, 480]);
    fadeEdges();
  });
}
