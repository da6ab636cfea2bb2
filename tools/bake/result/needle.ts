// Night on the quilt. The work goes on from her stool, by the light of the needle. About x = 0.
import { HEIR, LAST_STITCH } from '../../../renderer/modes/run/descent/result/ending-places';
import { dust, rays } from '../kit/ossuary';
import {
  at,
  atop,
  fill,
  glow,
  haze,
  inside,
  layer,
  linear,
  lit,
  radial,
  stroke,
  wash,
} from '../kit/paint';
import { alpha } from '../kit/palette';
import { cubic, random, range, star } from '../kit/paths';
import { softly } from '../minder/materials';
import { LILAC, NIGHT } from '../seamstress/materials';
import { keepsakes, pillow, SHEET_EDGE, sleeper, sleepersArm, turnedSheet } from './bed';
import { landmarks } from './landmarks';
import { fadeMargins } from './margins';
import { type Air, quiltSwell, type Swell, seamsOf } from './quilt';
import { type Lighting, relit, vivid } from './relight';
import { AMBER, FLAME, greatNeedle, NEEDLE_EYE, stool } from './throne';

const MIDNIGHT: Air = { source: [0, 300], light: '#ffd078', shadow: '#140838', fog: '#5040b8' };

const NEEDLELIT: Lighting = {
  falloff: () =>
    radial(
      90,
      350,
      880,
      '#fff0c8',
      '#ffe0b0',
      '#f8c8a8',
      '#a888c0',
      '#6058b0',
      '#383490',
      '#20205c',
    ),
  rim: {
    source: NEEDLE_EYE,
    share: 0.0045,
    colour: () => radial(...NEEDLE_EYE, 860, FLAME, FLAME, AMBER, alpha(AMBER, 0)),
  },
};

// biome-ignore format: a swell to a row reads as a table
const [HORIZON, OVER_HER, UNMADE, FOLD, BROW]: readonly Swell[] = [
  { far: 0.7, square: 24, rows: 5, depth: 110, seams: [-480, -240, 0],
    crest: [[-860, 370], [-640, 380], [-300, 372], [-80, 392], [860, 380]] },
  { far: 0.26, square: 56, rows: 6, depth: 290, seams: [-392, -168, 168],
    crest: [[-860, 480], [-430, 346], [-130, 404], [110, 272], [860, 300]] },
  { far: 0.26, square: 56, rows: 5, depth: 220, seams: [-392, -168, 168],
    crest: [[-860, 480], [-430, 346], [-130, 404], [90, 390], [360, 470], [860, 520]] },
  { far: 0.1, square: 84, rows: 4, depth: 190, seams: [-420, -84, 336],
    crest: [[-860, 450], [-600, 462], [-260, 500], [40, 500], [330, 516], [620, 500], [860, 540]] },
  { far: 0, square: 128, rows: 4, depth: 280, seams: [-384, 128, 384],
    crest: [[-860, 580], [-520, 570], [-110, 526], [380, 626], [860, 570]],
    landmarks: [[-584, 0.8], [-470, 0.66], [-526, 1.05], [-320, 0.7], [-284, 0.5], [296, 0.5], [336, 0.66], [380, 0.46]] },
];

function night(): void {
  const roll = random(9);
  wash(linear(0, -60, 0, 400, NIGHT, '#141050', '#282080', '#5040b8'));
  for (const _ of range(190))
    fill(star(roll(-840, 840), roll(-120, 380), roll(1, 4)), alpha(LILAC, roll(0.1, 0.8)));
  haze(-400, 350, 520, '#f85888', 1, 0.42);
  haze(-370, 356, 400, '#ffb060', 1, 0.3);
  haze(HEIR.x + 30, 290, 620, '#c03890', 0.8, 0.8);
  haze(HEIR.x + 20, 300, 460, '#ff6820', 1);
  haze(HEIR.x + 10, 320, 340, '#ffb840', 1);
  haze(HEIR.x, 330, 250, '#fffce8', 1);
  softly(1.5, () => layer(() => rays(...NEEDLE_EYE, 720, AMBER, 0.24, 34)));
}

function shiningThread(d: string, width: number): void {
  lit(AMBER, 22, () => stroke(d, '#ff9028', width + 2.4));
  lit(FLAME, 5, () => stroke(d, '#fffce8', width));
}

/** It comes from her hair, goes through the eye, and swings down to the haulers. */
function thread(): void {
  const fromHer = 'M358 216C380 90 270 20 236 76S330 150 296 76S120 50';
  shiningThread(`${fromHer} ${NEEDLE_EYE}`, 2.4);
  shiningThread(`M${NEEDLE_EYE}C-110 112 -200 150 -206 250C-210 310 -206 356 ${LAST_STITCH}`, 3.6);
}

/** Its seams are new, and have not stopped shining. */
function sewnSwell(swell: Swell): void {
  vivid(() =>
    relit(NEEDLELIT, () => {
      quiltSwell(swell, MIDNIGHT);
      atop(() => {
        const shades = [0, 0.06, 0.32, 0.6].map((dark) => alpha(MIDNIGHT.shadow, dark));
        at(HEIR.x + 20, 420, 0, [1, 0.42], () => wash(radial(0, 0, 720, ...shades)));
      });
    }),
  );
  shiningThread(seamsOf(swell), swell.square / 60);
}

/** Somebody is still up, in the spires and in the wood. */
function nightLights(): void {
  haze(-530, 540, 260, '#5848d8', 0.8, 0.5);
  const air = { ...MIDNIGHT, fog: MIDNIGHT.shadow };
  landmarks({ ...BROW, far: 0.5 }, air);
}

function abed(): void {
  relit(NEEDLELIT, sleeper);
  inside(`${cubic(SHEET_EDGE)}H-900V200H${SHEET_EDGE[0]}Z`, () => sewnSwell(OVER_HER));
  relit(NEEDLELIT, turnedSheet);
  sewnSwell(FOLD);
  softly(9, () => stroke('M160 536Q240 556 400 500', alpha(NIGHT, 0.85), 44));
  relit(NEEDLELIT, sleepersArm);
  glow(360, 310, 200, '#ffd8b8', 0.24);
}

function vacant(): void {
  sewnSwell(UNMADE);
  relit(NEEDLELIT, keepsakes);
  sewnSwell(FOLD);
}

function scene(bed: () => void): void {
  at(640, 0, 0, 1, () => {
    night();
    relit({ falloff: NEEDLELIT.falloff }, () => quiltSwell(HORIZON, MIDNIGHT));
    relit(NEEDLELIT, pillow);
    bed();
    nightLights();
    sewnSwell(BROW);
    glow(HEIR.x, 570, 360, AMBER, 0.4, 0.3);
    softly(5, () => fill(`M${HEIR.x - 100} 606h200l50 90h-330Z`, alpha(NIGHT, 0.6)));
    stool();
    thread();
    greatNeedle();
    glow(...NEEDLE_EYE, 110, FLAME, 0.55);
    lit(AMBER, 12, () =>
      fill(star(...NEEDLE_EYE, 120, 9) + star(...NEEDLE_EYE, 16, 46), '#ffffff'),
    );
    dust(40, FLAME, [-360, 40, 360, 480]);
    fadeMargins();
  });
}

export const needleAsleep = () => scene(abed);
export const needleGone = () => scene(vacant);
