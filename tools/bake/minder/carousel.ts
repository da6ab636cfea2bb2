// The carousel that she leans over, whose middle is the arena.
import {
  BULBS,
  CANOPY,
  canopyAt,
  POLE_LENGTH,
} from '../../../renderer/modes/run/descent/minder/layout';
import { at, atop, fill, haze, inside, layer, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, tone } from '../kit/palette';
import { box, line, mirrored, oval, pentacle, poly, range } from '../kit/paths';
import type { Swelling } from '../kit/relief';
import { sculpt } from '../kit/sculpt';
import { BRASS, LACQUER } from './glazes';
import { GILT, HOLLOW, LIME, RIBBON } from './materials';

const CREAM = tone('#ecc8b0', '#94586c', '#ffe8c8', '#b87878');
const LAMPLIGHT = '#ffc068';
/** The first of the valance's flaps that is clear of the arena, and how many would go round. */
const FLAPS = { first: 7, count: 18 };

const course = (rise: number) =>
  range(61).map((i) => {
    const [x, y] = canopyAt(i / 59 - 1 / 59);
    return [x, y - rise];
  });
const band = (low: number, high: number) => poly([...course(high), ...course(low).reverse()]);

/** Draws on the board, narrowed and tipped as it turns away. `span` is 100 wide there. */
function onBoard(share: number, span: number, draw: () => void): void {
  const [[x0, y0], [x1, y1]] = [-0.5, 0.5].map((end) => canopyAt(share + end * span));
  const width = Math.hypot(x1 - x0, y1 - y0) / 100;
  at((x0 + x1) / 2, (y0 + y1) / 2, Math.atan2(y1 - y0, x1 - x0) * 0.6, [width, 1], draw);
}

function valance(): void {
  for (const i of range(FLAPS.count).slice(FLAPS.first)) {
    const [[x0, y0], [x1, y1]] = [i, i + 1].map((edge) => canopyAt(edge / FLAPS.count));
    const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
    const flap = `M${x0} ${y0 - 4}v20Q${x0} ${y0 + 32} ${x} ${y + 36}Q${x1} ${y1 + 32} ${x1} ${y1 + 16}v-20Z`;
    solid(flap, i % 2 ? RIBBON : CREAM, 4, {
      detail() {
        stroke(flap, GILT.base, 4);
        wash(linear(0, y, 0, y + 22, alpha(HOLLOW, 0.6), alpha(HOLLOW, 0)));
      },
    });
    solid(oval(x, y + 41, 3, 4.4), GILT, 1, { ink: 2.2, rim: 0.6 });
  }
}

function cartouche(): void {
  const crest = mirrored(
    'M0 -60Q8 -58 10 -50C22 -56 32 -48 28 -40C42 -42 44 -24 34 -22C38 -10 20 -4 0 -6',
  );
  sculpt(crest, BRASS, 5, { ink: 3.4 });
  const glass = oval(0, -28, 19, 14);
  stroke(glass, INK, 3);
  fill(glass, linear(-10, -42, 8, -14, '#0c2434', '#1c6870', '#70d0c0'));
  inside(glass, () =>
    fill('M-14 -14L2 -44h7L-7 -14ZM-3 -14L13 -44h2L-1 -14Z', alpha('#ffffff', 0.4)),
  );
}

/** Its right half. */
export function canopy(): void {
  const { height, panels } = CANOPY;
  layer(() => {
    valance();
    sculpt(band(0, height), LACQUER, 7, {
      paint: () => stroke(line(course(height - 6)), alpha(HOLLOW, 0.5), 12),
    });
    sculpt(band(height - 6, height + 1), BRASS, 3, { ink: 3 });
    sculpt(band(-4, 7), BRASS, 4, { ink: 3 });
    for (const i of range(panels)) {
      onBoard((i + 0.5) / panels, 1 / panels, cartouche);
      onBoard(i / panels, 1 / panels, () =>
        solid(pentacle(0, -21, 8), GILT, 1, { ink: 2, rim: 0.6 }),
      );
    }
    atop(() =>
      wash(
        linear(
          0,
          0,
          CANOPY.radius,
          0,
          ...[0.7, 0.42, 0.16, 0.26, 0.56].map((each) => alpha('#20041c', each)),
        ),
      ),
    );
  });
  for (const { x, y } of BULBS) {
    stroke(oval(x, y, 4), '#48200f', 2.4);
    haze(x, y, 15, LAMPLIGHT, 0.7);
    fill(oval(x, y, 3.6), '#fff6dc');
  }
}

/** Barley twist, hanging from the origin, and lit by the horses half-way down. */
function twist(half: number, ribbon: string): void {
  const pitch = half * 2.6;
  const turns = range(Math.ceil(POLE_LENGTH / pitch));
  const slant = (y: number, width: number) =>
    `M${-half - 2} ${y}c${half} 0 ${half + 4} ${-pitch * 0.7} ${half * 2 + 4} ${-pitch * 0.7}v${width}` +
    `c${-half} 0 ${-half - 4} ${pitch * 0.7} ${-half * 2 - 4} ${pitch * 0.7}Z`;
  const grooves = turns.map((i) => slant(i * pitch, pitch * 0.34)).join('');
  sculpt(box(-half, 0, half * 2, POLE_LENGTH), BRASS, half * 0.8, {
    ink: 4,
    swellings: [[grooves, 1.4, -2.6] satisfies Swelling],
    paint() {
      haze(0, 210, 130, LIME, 0.8);
      fill(grooves, ribbon);
      const shades = [0.7, 0.4, 0.05, 0.15, 0.55, 0.85].map((each) => alpha(HOLLOW, each));
      wash(linear(0, 0, 0, POLE_LENGTH, ...shades));
    },
  });
}

export const pole = () => twist(6.5, '#84401c');

/** One of the arena's sides. */
export function pillar(): void {
  twist(11, '#b01434');
  for (const y of [10, 404]) {
    sculpt(`M-12 ${y}h26q6 10 0 20h-26q-3 -10 0 -20Z`, BRASS, 7, {
      ink: 3.4,
      paint: () => wash(alpha(HOLLOW, 0.5)),
    });
  }
}
