// The Seamstress's bed, which is as long as a range of hills, with or without her. About x = 0.
import { at, atop, fill, layer, linear, lit, solid, stroke, wash } from '../kit/paint';
import { alpha, tone } from '../kit/palette';
import { along, type Curve, cubic, lerp, line, oval, range, type Spot, TAU } from '../kit/paths';
import { spool, THREAD } from '../map/seam/notions';
import { type Glaze, sculpt } from '../minder/sculpt';
import { GILT, goldThread, OUTLINE, sliver } from '../seamstress/materials';
import { counterpane } from './counterpane';
import { WORLDS } from './dioramas';
import { vivid } from './night';
import { crownSpike, jewel, profile, tiara } from './profile';
import { crestY } from './quilt';
import { type Banks, starryHair } from './tresses';

const HEAD = [390, 310, 0.95, 1.25] as const;
// biome-ignore format: a cubic to a group
const RIVER: Banks = [
  [450, 168,  466, 220, 430, 286, 382, 328,  340, 366, 346, 440, 390, 474,  440, 514, 320, 524, 310, 560,  300, 610, 500, 620, 520, 1100],
  [450, 162,  510, 130, 580, 210, 560, 306,  546, 384, 570, 430, 566, 474,  560, 530, 450, 530, 470, 560,  496, 600, 800, 600, 1100, 1100],
];
const FOOT_Y = 500;
const [COLUMNS, ROWS] = [24, 5];
const PILLOW =
  'M236 400C280 340 330 312 430 306C500 298 560 300 626 270C614 320 650 400 630 490H250Q262 440 236 400Z';
const TICKING: Glaze = {
  colour: '#e0ccf8',
  shadows: ['#403088', '#7860b8', '#b8a0e0'],
  rim: '#ffe8d0',
  gleam: '#ece0fc',
};
const LINEN = tone('#d8c8f4', '#8068c0', '#fff0d8', '#a888d8');

// biome-ignore format: a skyline to a row
const SKYLINES: Record<'abed' | 'vacant', readonly Spot[]> = {
  abed: [[-900, 430], [-720, 400], [-560, 350], [-450, 372], [-290, 306], [-60, 380], [130, 326], [260, 346]],
  vacant: [[-900, 440], [-660, 410], [-560, 372], [-430, 390], [-290, 352], [-60, 410], [130, 384], [260, 404]],
};

function frill(edge: Curve, count: number): void {
  for (const i of range(count)) {
    const [x, y] = along(edge, i / (count - 1));
    solid(oval(x, y, 10), LINEN, 3, { ink: 2.6, rim: 1, light: [-0.5, -1] });
    fill(oval(x, y, 2), LINEN.shade);
  }
}

function pillow(): void {
  frill([232, 398, 330, 250, 480, 330, 626, 264], 30);
  sculpt(PILLOW, TICKING, 46, {
    swellings: [
      [oval(440, 384, 110, 30), 14, -26],
      [sliver([616, 280, 590, 320, 560, 346, 520, 362], 7), 4, -7],
      [sliver([250, 402, 280, 404, 310, 400, 346, 390], 6), 4, -7],
    ],
    paint() {
      for (const i of range(15))
        stroke(
          `M${270 + i * 27} 270q${i * 5 - 70} 110 ${i * 2 - 34} 230`,
          alpha(LINEN.shade, 0.3),
          7,
        );
    },
  });
  atop(() => wash(linear(400, 0, 640, 0, alpha('#382080', 0.1), alpha('#382080', 0.62))));
}

function leftCrown(): void {
  const [across, down] = [86, 22];
  const half = (side: number) => {
    for (const i of range(5)) {
      const x = Math.sin((i - 2) * 0.66) * across;
      const y = Math.cos((i - 2) * 0.66) * down * side;
      at(x, y - 8, x / 420 - TAU / 4, (i % 2 ? 0.9 : 1.2) * (side > 0 ? 1 : 0.8), crownSpike);
    }
    const edge = (way: number) =>
      `a${across} ${down} 0 0 ${Number(side * way < 0)} ${way * across * 2} 0`;
    const band = `M${-across} -12${edge(1)}v20${edge(-1)}Z`;
    solid(band, side > 0 ? GILT : { ...GILT, base: GILT.shade }, 6, { ink: 4, light: [0, -1] });
  };
  at(440, 372, -0.08, 1, () => {
    fill(oval(12, 16, 100, 26), alpha('#302078', 0.6));
    half(-1);
    half(1);
    for (const x of [-54, 0, 54]) jewel(x, 20 - Math.abs(x) / 11, 6);
  });
}

/** Each world's landmark is on its own hill, against the afterglow. */
function landmarks(crest: readonly Spot[]): void {
  layer(() => {
    for (const [world, x] of [-550, -290, -150].entries())
      at(x, crestY({ crest }, x) + 14, 0, [0.52, 0.4, 0.38][world], WORLDS[world].scenery);
    atop(() => wash(alpha('#281060', 0.42)));
  });
}

function covers(crest: readonly Spot[]): void {
  const place = (across: number, down: number): Spot => {
    const x = lerp(-900, 216, across / COLUMNS);
    const fall = down / ROWS;
    const top = crestY({ crest }, x);
    const drape = Math.sin(fall * 1.9) * (x + 290) * 0.17;
    return [x + drape, lerp(top, FOOT_Y, lerp(fall, fall * fall, 0.45))];
  };
  const skyline = line(range(241).map((i) => place((i * COLUMNS) / 240, 0)));
  landmarks(crest);
  stroke(skyline, OUTLINE, 4);
  vivid(() => {
    counterpane({
      columns: COLUMNS,
      rows: ROWS,
      place,
      world: (column) => [10, 15, 19].filter((seam) => seam <= column).length,
      light: ([x], down) => 1 - Math.abs(x) / 1700 - down * 0.17,
    });
    atop(() => {
      wash(
        linear(
          0,
          300,
          0,
          FOOT_Y,
          alpha('#6040b0', 0.05),
          alpha('#6040b0', 0.15),
          alpha('#7040b0', 0.6),
        ),
      );
      lit('#ffb060', 14, () => stroke(skyline, '#ffe0a0', 4));
    });
  });
}

/** The sheet is turned down over the edge of the quilt, from a height. */
function turnedSheet(top: number): void {
  const hem = [180, top - 6, 226, top + 20, 250, 430, 246, FOOT_Y];
  frill([178, top + 4, ...hem.slice(2)], 11);
  const fold = `${cubic(hem)}H372C350 420 290 ${top + 40} 240 ${top + 10}Q210 ${top - 14} 180 ${top - 6}Z`;
  solid(fold, { ...LINEN, base: '#f4e4f4' }, 14, {
    light: [-1, -0.4],
    ink: 4,
    detail() {
      at(12, -2, 0, 1, () => goldThread(cubic(hem), 1.6, [6, 6]));
      fill(sliver([224, top + 6, 270, top + 50, 290, 440, 292, 500], 5), alpha(LINEN.shade, 0.6));
      fill(sliver([280, top + 60, 310, 430, 324, 460, 330, 500], 4), alpha(LINEN.shade, 0.6));
      wash(linear(0, 380, 0, FOOT_Y, alpha('#6040b0', 0), alpha('#6040b0', 0.7)));
    },
  });
}

/** Each is drawn in two parts: what is beyond the floor, and what lies on it. */
export interface Bed {
  beyond(): void;
  upon(): void;
  /** The thread, as far as the horn of the moon. */
  readonly thread: string;
}

export const ABED: Bed = {
  beyond() {
    layer(pillow);
    at(...HEAD, () => profile('asleep'));
    covers(SKYLINES.abed);
    turnedSheet(334);
  },
  upon() {
    starryHair(RIVER);
    at(...HEAD, tiara);
  },
  thread: 'M386 328C432 286 468 220 452 166C436 110 350 170 290 138',
};

/** All that she left: the last of her thread, and her crown. */
export const VACANT: Bed = {
  beyond() {
    at(520, 186, 0.06, 1, () => spool(62, 140, THREAD));
    layer(pillow);
    leftCrown();
    covers(SKYLINES.vacant);
    turnedSheet(396);
  },
  upon() {},
  thread: 'M480 240C400 240 350 170 290 138',
};
