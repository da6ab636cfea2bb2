// Morning comes up over the quilt, and the three who could not stop have sat down on it. About x = 0.
import { dust } from '../kit/ossuary';
import { at, both, glow, haze, radial } from '../kit/paint';
import { CREAM, dawn, GOLD, SUN } from './dawn';
import { dozingMinder, loungingOrganist, seatedSeamstress } from './giants';
import { landmarks } from './landmarks';
import { fadeMargins } from './margins';
import { type Air, quiltSwell, type Swell } from './quilt';
import { backlit, type Lighting, relit, vivid } from './relight';

const MORNING: Air = { source: [SUN.x, 380], light: '#ffe890', shadow: '#281060', fog: '#ffb880' };

/** Their faces catch what the quilt throws back, and the rest of them is in their own shade. */
const IN_SHADE: Lighting = {
  falloff: () =>
    radial(SUN.x, 170, 380, '#fff0e4', '#fff0e4', '#ffe8e0', '#c090c8', '#9868b8', '#9868b8'),
};
/** The sun lies down the middle of the quilt, and the night has not quite left its edges. */
const DAYBREAK: Lighting = {
  falloff: () =>
    radial(SUN.x, 400, 780, '#ffffff', '#fffcf0', '#fff4e8', '#f0e0e8', '#b8b0e0', '#6860c0'),
};
const UNDER_BROW: Lighting = {
  falloff: () => radial(0, 480, 720, '#ffffff', '#f0e0f0', '#b8a8e0', '#8878d0'),
};
/** The giants are drawn this much smaller than they were measured, about where they sit. */
const GIANTS = { scale: 0.93, seat: 450 };

// biome-ignore format: a swell to a row reads as a table
const [HORIZON, DOWNS, SEAT, VALE, BROW]: readonly Swell[] = [
  { far: 0.56, square: 20, rows: 4, depth: 60, seams: [-300, 0, 300],
    crest: [[-860, 372], [-620, 352], [-420, 378], [-200, 366], [60, 382], [330, 364], [520, 376], [760, 350]] },
  { far: 0.32, square: 30, rows: 5, depth: 110, seams: [-300, 0, 300],
    crest: [[-860, 410], [-560, 362], [-330, 416], [0, 398], [330, 414], [600, 360], [860, 400]],
    landmarks: [[-480, 0.4], [-452, 0.3], [520, 0.3]] },
  { far: 0.16, square: 44, rows: 4, depth: 130, seams: [-264, -44, 264],
    crest: [[-860, 400], [-640, 440], [-400, 438], [-190, 452], [50, 432], [280, 452], [470, 436], [860, 450]],
    landmarks: [[-210, 0.3], [-184, 0.4], [-130, 0.26], [160, 0.26], [190, 0.34], [222, 0.24]] },
  { far: 0.03, square: 72, rows: 5, depth: 220, seams: [-288, 72, 360],
    crest: [[-860, 470], [-590, 410], [-170, 528], [30, 500], [190, 530], [620, 414], [860, 480]],
    landmarks: [[-616, 0.9], [-510, 0.7], [-564, 1.2], [-272, 0.8], [-232, 0.56], [300, 0.5], [340, 0.66], [570, 0.9]] },
  { far: 0, square: 124, rows: 4, depth: 290, seams: [-248, 124, 372],
    crest: [[-860, 480], [-620, 540], [-310, 612], [0, 534], [330, 612], [640, 534], [860, 490]] },
];

const inDaybreak = (draw: () => void) => vivid(() => relit(DAYBREAK, draw));

function giants(): void {
  const { scale, seat } = GIANTS;
  backlit('#ffe488', '#ff8830', () =>
    relit(IN_SHADE, () =>
      at(SUN.x, seat * (1 - scale), 0, scale, () => {
        seatedSeamstress();
        loungingOrganist();
        dozingMinder();
      }),
    ),
  );
  glow(SUN.x, 250, 440, '#e04870', 0.08);
  haze(SUN.x, 456, 560, '#ffa060', 0.75, 0.2);
}

export function wholeCloth(): void {
  at(640, 0, 0, 1, () => {
    dawn();
    quiltSwell(HORIZON, MORNING);
    landmarks(DOWNS, MORNING);
    quiltSwell(DOWNS, MORNING);
    giants();
    landmarks(SEAT, MORNING);
    quiltSwell(SEAT, MORNING);
    haze(SUN.x, 490, 640, '#fff0b8', 0.7, 0.1);
    inDaybreak(() => {
      landmarks(VALE, MORNING);
      quiltSwell(VALE, MORNING);
    });
    haze(0, 530, 420, '#fff4c8', 1, 0.28);
    both(() => glow(370, 580, 300, '#ffc880', 0.5, 0.36));
    inDaybreak(() => relit(UNDER_BROW, () => quiltSwell(BROW, MORNING)));
    glow(0, 560, 340, GOLD, 0.4, 0.3);
    dust(30, CREAM, [-520, 140, 520, 560]);
    fadeMargins();
  });
}
