// Morning comes up over the quilt, and the three who could not stop are asleep in it. About x = 0.
import { lerp } from '../../../game/core/maths';
import { BROW, HERO, handOf } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, atop, haze, layer, linear, lit, stroke, wash } from '../kit/paint';
import { alpha, INK } from '../kit/palette';
import { line, range, type Spot } from '../kit/paths';
import { billow } from './billow';
import { CREAM, dawn, GOLD, SUN } from './dawn';
import { giants } from './giants';
import { landmarks } from './landmarks';
import { fadeMargins } from './margins';
import { type Air, crestY, quiltSwell, type Swell } from './quilt';
import { PIN_EYE } from './wrap';

const MORNING: Air = {
  source: [SUN.x, SUN.y],
  light: '#fff0b0',
  shadow: '#682060',
  fog: '#e86070',
};
const NIGHTFALL = '#140a34';
const BROW_SQUARES = 25;

// biome-ignore format: a swell to a row reads as a table
const DOWNS: Swell = { far: 0.8, square: 26, rows: 5, depth: 110, seams: [-480, -200, 300],
  crest: [[-860, 520], [-590, 506], [-380, 540], [-140, 524], [200, 540], [860, 500]],
  landmarks: [[-604, 0.5], [-566, 0.72], [-534, 0.4]] };

function onBrow(across: number, down: number): Spot {
  const x = lerp(-900, 900, across);
  const drop = lerp(down, down * down, 0.6) * 250;
  const puff = Math.abs(Math.sin(across * BROW_SQUARES * Math.PI)) * lerp(4, -10, down);
  return [x + (x - SUN.x) * drop * 0.005, crestY(BROW, x) + drop - puff];
}

/** The nearest hill has its back to the sun, which only skims it. */
function brow(): void {
  const skyline = line(range(501).map((i) => onBrow(i / 500, 0)));
  stroke(skyline, INK, 5);
  layer(() => {
    billow({
      columns: BROW_SQUARES,
      rows: 8,
      sunward: [0, -0.5],
      place: onBrow,
      facing: (across, down) => 1.5 - Math.abs(across - 0.34) * 3.2 - down * 2.5,
    });
    atop(() => {
      haze(SUN.x, 580, 420, '#ffc070', 0.8, 0.2);
      stroke(skyline, linear(-700, 0, 800, 0, GOLD, CREAM, GOLD, '#c05888', '#683890'), 4);
      wash(linear(0, 610, 0, 720, alpha(NIGHTFALL, 0), alpha(NIGHTFALL, 0.8)));
    });
  });
}

/** The end of the thread, from the needle's eye to the fighter's hand. */
function lastThread(): void {
  const d = `M${PIN_EYE}C150 490 70 520 -10 480C-50 462 -70 446 -110 446S-200 480 ${handOf(HERO)}`;
  stroke(d, '#400c30', 6.4);
  lit('#ffb040', 9, () => stroke(d, GOLD, 3.2));
  stroke(d, CREAM, 1.6);
}

export function wholeCloth(): void {
  at(640, 0, 0, 1, () => {
    dawn();
    landmarks(DOWNS, MORNING);
    quiltSwell(DOWNS, MORNING);
    haze(SUN.x, 540, 380, CREAM, 0.9, 0.2);
    layer(() => {
      giants();
      atop(() => {
        haze(-170, 570, 340, '#ffb870', 0.8, 0.4);
        haze(-40, 590, 300, '#ffc080', 1, 0.44);
      });
    });
    haze(320, 616, 640, '#e86888', 0.9, 0.15);
    brow();
    lastThread();
    fadeMargins();
  });
}
