// Morning comes up over the quilt, and the three who could not stop are asleep in it. About x = 0.
import { HERO, handOf } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, atop, haze, layer, lit, stroke } from '../kit/paint';
import { CREAM, dawn, GOLD, SUN } from './dawn';
import { giants } from './giants';
import { landmarks } from './landmarks';
import { fadeMargins } from './margins';
import { meadow, verge } from './meadow';
import { type Air, quiltSwell, type Swell } from './quilt';
import { PIN_EYE } from './wrap';

const MORNING: Air = {
  source: [SUN.x, SUN.y],
  light: '#fff0b0',
  shadow: '#682060',
  fog: '#e86070',
};

// biome-ignore format: a swell to a row reads as a table
const DOWNS: Swell = { far: 0.8, square: 26, rows: 5, depth: 110, seams: [-480, -200, 300],
  crest: [[-860, 520], [-590, 506], [-380, 540], [-140, 524], [200, 540], [860, 500]],
  landmarks: [[-604, 0.5], [-566, 0.72], [-534, 0.4]] };

/** The end of the thread, from the needle's eye to the fighter's hand. */
function lastThread(): void {
  const d = `M${PIN_EYE}C150 500 130 570 40 584S-80 590 ${handOf(HERO)}`;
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
    meadow();
    haze(380, 628, 620, '#0e0a2c', 1, 0.13);
    layer(() => {
      giants();
      atop(() => haze(-90, 400, 300, '#ffb060', 0.6));
    });
    verge();
    lastThread();
    fadeMargins();
  });
}
