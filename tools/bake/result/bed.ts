// The Seamstress's bed, which is as long as a range of hills, with or without her. About x = 0.
import {
  at,
  atop,
  fill,
  haze,
  layer,
  linear,
  lit,
  radial,
  solid,
  stroke,
  wash,
} from '../kit/paint';
import { alpha } from '../kit/palette';
import { lerp, line, oval, range, type Spot, TAU } from '../kit/paths';
import { spool, THREAD } from '../map/seam/notions';
import { GILT, OUTLINE } from '../seamstress/materials';
import { pillow, sunk, turnedSheet } from './bedding';
import { counterpane } from './counterpane';
import { WORLDS } from './dioramas';
import { vivid } from './night';
import { combedHair, plait } from './plait';
import { crownSpike, jewel, profile, tiara } from './profile';
import { crestY } from './skyline';

const HEAD = [378, 306, 1.04, 1.2] as const;
const DARK = '#100a38';
/** Without her, the pillow lies back to this share of its height. */
const UNPROPPED = 0.72;
const FOOT_Y = 500;
const [COLUMNS, ROWS] = [24, 5];

// biome-ignore format: a skyline to a row
const SKYLINES: Record<'abed' | 'vacant', readonly Spot[]> = {
  abed: [[-900, 430], [-720, 400], [-560, 350], [-450, 372], [-290, 306], [-60, 380], [160, 304], [260, 330]],
  vacant: [[-900, 440], [-660, 410], [-560, 372], [-430, 390], [-290, 352], [-60, 410], [130, 384], [260, 404]],
};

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
  at(450, 388, -0.08, 1, () => {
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
      at(x, crestY(crest, x) + 14, 0, [0.52, 0.4, 0.38][world], WORLDS[world].scenery);
    atop(() => wash(alpha('#180c48', 0.55)));
  });
}

function covers(crest: readonly Spot[]): void {
  const place = (across: number, down: number): Spot => {
    const x = lerp(-900, 216, across / COLUMNS);
    const fall = down / ROWS;
    const top = crestY(crest, x);
    const drape = Math.sin(fall * 1.9) * (x + 290) * 0.17;
    return [
      x + drape,
      lerp(top, FOOT_Y + Math.sin(across * 1.3) * 7, lerp(fall, fall * fall, 0.45)),
    ];
  };
  const skyline = line(range(241).map((i) => place((i * COLUMNS) / 240, 0)));
  haze(-200, FOOT_Y + 6, 1000, DARK, 1, 0.05);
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
      wash(linear(0, 330, 0, FOOT_Y, alpha(DARK, 0), alpha(DARK, 0.25), alpha(DARK, 0.7)));
      wash(radial(20, 340, 700, ...[0, 0.25, 0.55, 0.7].map((share) => alpha(DARK, share))));
      lit('#ffb060', 14, () => stroke(skyline, linear(-760, 0, 0, 0, '#6050a8', '#ffe0a0'), 4));
    });
  });
}

export interface Bed {
  draw(): void;
  /** The thread, as far as the horn of the moon. */
  readonly thread: string;
}

export const ABED: Bed = {
  draw() {
    haze(460, 516, 340, DARK, 1, 0.16);
    pillow();
    sunk(() => {
      at(...HEAD, profile);
      combedHair();
    });
    at(...HEAD, tiara);
    covers(SKYLINES.abed);
    turnedSheet(298);
    plait();
  },
  thread: 'M456 182C446 110 350 170 290 138',
};

/** All that she left: the last of her thread, and her crown. */
export const VACANT: Bed = {
  draw() {
    haze(460, 516, 340, DARK, 1, 0.16);
    at(520, 200, 0.06, 1, () => spool(62, 140, THREAD));
    at(0, FOOT_Y * (1 - UNPROPPED), 0, [1, UNPROPPED], pillow);
    leftCrown();
    covers(SKYLINES.vacant);
    turnedSheet(384);
  },
  thread: 'M480 250C400 250 350 170 290 138',
};
