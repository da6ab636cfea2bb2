// The face of her fury: a mask of stitched linen, with a grin of needles. About the bridge of its nose.
import { MASK_EYE } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, both, fill, haze, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { along, type Curve, cubic, mirrored, oval, range, star, tube } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { softly } from '../minder/materials';
import { multiplied } from '../stage/shading';
import { paired } from './features';
import { IVORY, ROUGE } from './glazes';
import { crown } from './hair';
import {
  BLUSH,
  FURY,
  GILT,
  goldThread,
  OUTLINE,
  sliver,
  sutures,
  type Wear,
  weave,
} from './materials';

const SHELL = mirrored(
  'M0 -100C50 -100 96 -80 102 -32C104 -12 114 4 112 24C108 58 82 88 54 110Q24 132 0 140',
);
const SOCKET = 'M15 15C30 0 60 -22 93 -30C94 8 62 34 15 15Z';
const PAINTED_LID = 'M8 17C22 -16 62 -48 108 -54Q100 -42 110 -36Q100 -28 107 -18C92 26 52 42 8 17Z';
const CREASE = '#5c2450';
const NEEDLES_A_SIDE = 7;
const MODELLING = [
  paired((side) => `M${side * 6} 0L${side * 12} -26L${side * 84} -62L${side * 92} -44Z`, 4, 9),
  paired((side) => oval(side * 52, 0, 36, 22), 6, -13),
  paired((side) => oval(side * 66, 34, 30, 12), 6, 14),
  paired((side) => oval(side * 100, 62, 16, 26), 7, -7),
  ['M-2 0H2L9 40L0 48L-9 40Z', 3, 15],
  paired((side) => oval(side * 11, 41, 5), 2, 4),
] as const;

function paint(): void {
  weave(140, '#a07868', 0.06, 3.6);
  both(() => {
    haze(84, 36, 34, '#f04868', 0.5);
    fill(PAINTED_LID, linear(10, 10, 100, -40, '#500828', '#c81034', '#e82848'));
  });
  softly(2, () => fill(mirrored('M0 -110L120 -110L120 -36Q70 -78 0 -62'), alpha('#704080', 0.5)));
  multiplied(() => {
    wash(linear(-112, 0, 112, 0, '#d0b8e0', '#ffffff', '#ffffff', '#ffffff', '#a078c0'));
    wash(linear(0, -88, 0, -46, '#8060a8', '#f0e0f0', '#ffffff'));
    softly(1.5, () => fill('M3 6Q10 28 24 42Q14 54 0 52L11 40Z', '#a878b0'));
  });
  haze(0, 132, 128, FURY, 0.95, 0.85);
}

function eye(): void {
  const { x, y } = MASK_EYE;
  lit(FURY, 8, () => stroke(SOCKET, OUTLINE, 7));
  inside(SOCKET, () => {
    wash(radial(x, y, 44, FURY, '#d0106c', '#48062c', OUTLINE));
    lit(FURY, 9, () =>
      fill(oval(x, y, 18), radial(x, y, 18, '#ffffff', '#fff8d8', '#ffd060', '#ff7838')),
    );
  });
  fill(
    tube([11, 18, 30, -2, 62, -25, 106, -35], (t) => 0.6 + Math.sin(t * Math.PI) * 4.4),
    OUTLINE,
  );
  goldThread('M24 27Q72 42 98 -6', 1.3, [3, 4.5]);
}

/** A seam has opened under its stitches, and the light that she is stuffed with shows. */
function split(seam: Curve, width: number, stitches: number): void {
  fill(sliver(seam, width + 1.4), CREASE);
  lit(FURY, width * 2, () => fill(sliver(seam, width), FURY));
  fill(sliver(seam, width * 0.35), '#ffffff');
  stroke(
    sutures(seam, stitches, width + 4, 1) + sutures(seam, stitches, width + 4, -1),
    '#38102c',
    1.7,
  );
}

export function mask(wear: Wear): void {
  lit(OUTLINE, 10, () => stroke(SHELL, OUTLINE, 7));
  sculpt(SHELL, { ...IVORY, gleam: '#fff0e8', glare: '#ff70bc' }, 30, {
    swellings: MODELLING,
    paint,
    ink: 6,
  });
  both(() => {
    eye();
    fill(sliver([0, 48, 4, 43, 8, 42, 13, 37], 2), '#38102c');
  });
  split([10, -76, 26, -56, -14, -48, 2, -14], 0.6 + wear * 0.8, 4);
  if (wear > 1) split([-62, 30, -56, 36, -68, 40, -62, 50], 1.2, 2);
  at(0, 2, 0, [1.46, 1.27], () => crown(0));
}

export function pupil(): void {
  lit(FURY, 4, () => fill(star(0, 0, 40, 9), '#ffffff'));
  fill(sliver([0, -13, 0, -5, 0, 5, 0, 14], 3), '#48042c');
}

export function brows(isSorrowful: boolean): void {
  const course = isSorrowful
    ? [14, -50, 34, -30, 66, -46, 100, -30]
    : [7, 4, 24, -22, 58, -38, 98, -64];
  both(() => {
    fill(
      tube(course, (t) => Math.sin((t * 0.9 + 0.1) * Math.PI) * 6.4),
      OUTLINE,
    );
    stroke(sutures(course, 9, 2.6, 0.8), GILT.base, 1.2);
  });
}

export function shutEyes(): void {
  const lashes = [16, 14, 46, 28, 84, 12, 94, -24];
  both(() => {
    fill(SOCKET, linear(50, -20, 60, 24, '#500828', '#c81034'));
    fill(sliver(lashes, 3.6), OUTLINE);
    goldThread(sutures(lashes, 6, 6), 1.4);
  });
}

/** A row of them along half of a lip, pointing down for a `way` of 1 and up for -1. */
function needles(lip: Curve, way: number): void {
  for (const i of range(NEEDLES_A_SIDE).reverse()) {
    const share = (i + (way > 0 ? 0.5 : 0)) / NEEDLES_A_SIDE;
    const [x, y] = along(lip, share * 0.9);
    const length = (way > 0 ? 26 : 17) * (1 - share ** 2 * 0.55) * (i === 3 && way > 0 ? 1.5 : 1);
    const point = `M-5.6 -8V2Q-3 ${length * 0.5} 0 ${length}Q3 ${length * 0.5} 5.6 2V-8Z`;
    at(x, y, -share * 0.3, [1, way], () => {
      stroke(point, '#28041c', 2.4);
      fill(point, linear(-6, 0, 6, 0, '#ffffff', '#ffffff', '#ffffff', '#a0a8d8'));
      if (way > 0) fill(oval(0, 6, 0.9, 3), '#48204c');
    });
  }
}

const mouthOf = (upper: Curve, lower: Curve) =>
  mirrored(`${cubic(upper)}C${lower.slice(4, 6)} ${lower.slice(2, 4)} ${lower.slice(0, 2)}`);

/** Its jaws are so many pixels further apart than when she only grins. */
export function grin(gape: number): void {
  const upper = [0, 65, 34, 65, 70, 56, 95, 33];
  const lower = [0, 112 + gape, 38, 112 + gape, 78, 86 + gape, 95, 33];
  const lips = mirrored(
    `M0 59Q8 53 17 56C46 58 72 50 100 27C86 ${88 + gape} 42 ${121 + gape} 0 ${122 + gape}`,
  );
  const maw = mouthOf(upper, lower);
  sculpt(lips, ROUGE, 5, { ink: 3.6 });
  inside(maw, () => {
    at(0, 90 + gape / 2, 0, [1, 0.42], () =>
      wash(radial(0, 0, 92, BLUSH, FURY, '#d81470', '#70083c', '#28041c')),
    );
    both(() => needles(lower, -1));
    both(() => needles(upper, 1));
  });
  stroke(maw, '#28041c', 2.6);
  both(() => fill(sliver([88, 22, 96, 23, 103, 28, 105, 38], 1.8), OUTLINE));
}

/** Once the fight has gone out of her. */
export function sewnLips(): void {
  const meeting = [-52, 72, -20, 84, 20, 84, 52, 72];
  sculpt(mirrored('M0 71Q8 64 16 67Q34 74 54 71Q30 98 0 98'), ROUGE, 7, { ink: 3.4 });
  fill(sliver(meeting, 1.8), OUTLINE);
  goldThread(sutures(meeting, 7, 9, 1.5), 1.6);
}
