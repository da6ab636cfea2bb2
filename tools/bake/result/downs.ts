// The four worlds as one quilted country, and the seam that runs over it to the sun. About x = 0.
import { at, atop, fill, glow, haze, layer, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha, mix } from '../kit/palette';
import { between, line, oval, polar, poly, random, range, type Spot } from '../kit/paths';
import { counterpane } from './counterpane';
import { SUN } from './dawn';
import { WORLDS } from './dioramas';
import { minster } from './minster';
import { AMBER, BLAZE, backlit, cord, NIGHT, RUST, VOID, WHITE_HOT, WINE } from './rent-light';
import { crestY } from './skyline';

const REACH = 1000;
/** How much wider a swell is with each row that it comes nearer. */
const SPREAD = 1.17;
const ROWS = 5;
const SCRAPS = [2, 3, 0, 2, 1, 3, 2, 1];
const MIST = '#e0587c';

interface Swell {
  readonly crest: readonly Spot[];
  /** A square's width at the crest. */
  readonly square: number;
  /** The x at which the seam comes over the crest, and how far it drifts in a row. */
  readonly seam: Spot;
  /** From 0 to 1, how much air is in front of it. */
  readonly fog: number;
  /** What stands behind its crest, with its x, its y and its scale. */
  readonly landmarks: readonly (readonly [() => void, number, number, number])[];
}

const [, swords, tree, road] = WORLDS.map(({ scenery }) => scenery);

/** The tree of the world of shadows has come into flower. */
function blossoming(): void {
  const roll = random(4);
  const bloom = (count: number, radius: number, colour: string) => {
    const puffs = range(count).map(() => {
      const [x, y] = polar(0, 0, Math.sqrt(roll()) * 100, roll(-3.5, 0.36));
      return oval(x - 6, y * 0.72 - 122, radius * roll(0.6, 1.2));
    });
    fill(puffs.join(''), colour);
  };
  bloom(110, 15, '#a82868');
  bloom(90, 9, '#e85888');
  tree();
  bloom(90, 4.4, '#ff98b0');
  bloom(60, 2.4, WHITE_HOT);
}

// biome-ignore format: a swell to a row reads as a table
const SWELLS: readonly Swell[] = [
  { square: 26, seam: [SUN.x, 5], fog: 0.62, landmarks: [],
    crest: [[-860, 380], [-520, 404], [-280, 392], [SUN.x, 410], [400, 390], [860, 404]] },
  { square: 46, seam: [146, 10], fog: 0.34, landmarks: [[swords, -304, 416, 0.72], [road, 352, 398, 0.5]],
    crest: [[-860, 440], [-560, 446], [-262, 416], [60, 440], [230, 428], [480, 438], [860, 410]] },
  { square: 78, seam: [178, -8], fog: 0.14, landmarks: [[minster, -486, 446, 0.94], [blossoming, 572, 454, 0.84]],
    crest: [[-860, 470], [-486, 448], [-160, 490], [130, 466], [330, 484], [560, 456], [860, 480]] },
  { square: 128, seam: [150, -22], fog: 0, landmarks: [],
    crest: [[-860, 500], [-420, 548], [-60, 538], [200, 524], [480, 548], [860, 500]] },
];

/** A point on a swell, so many squares right of the seam and so many rows down. */
function spotOn({ crest, square, seam }: Swell, across: number, down: number): Spot {
  const nearness = SPREAD ** down;
  const x = seam[0] + seam[1] * down + across * square * nearness;
  const puff = Math.abs(Math.sin(across * Math.PI)) * square * nearness * 0.035;
  return [x, crestY(crest, x) + square * (nearness - 1) * 1.7 - puff];
}

function landmark({ fog }: Swell, [draw, x, y, scale]: Swell['landmarks'][number]): void {
  const way = Math.sign(x - SUN.x);
  at(x, y, 0, [way * scale, scale], () =>
    backlit([-way * 1.8, -0.6], () => {
      draw();
      const dusk = alpha(mix('#2c1450', WINE, fog), 0.16 + fog);
      if (draw !== minster) atop(() => wash(dusk));
    }),
  );
}

function crossStitch(swell: Swell, down: number): void {
  const radius = (swell.square * SPREAD ** down) / 30;
  for (const side of [-0.25, 0.25]) {
    const [from, to] = [spotOn(swell, -side, down), spotOn(swell, side, down + 1.2)];
    for (const end of [from, to]) {
      stroke(oval(...end, radius * 2, radius * 1.4), AMBER, radius * 0.7);
      fill(oval(...end, radius * 2, radius * 1.4), VOID);
    }
    const arch = [1, 2]
      .map((i) => between(from, to, i / 3))
      .flatMap(([x, y]) => [x, y - radius * 1.6]);
    cord([...from, ...arch, ...to], () => radius);
  }
}

function mend(swell: Swell): void {
  const seam = line(range(ROWS * 4 + 1).map((i) => spotOn(swell, 0, i / 4)));
  const edge = (across: number) => range(ROWS + 1).map((row) => spotOn(swell, across, row));
  const band = poly([...edge(-0.4), ...edge(0.4).reverse()]);
  fill(band, mix('#400c34', AMBER, swell.fog * 0.8));
  stroke(line(edge(-0.4)) + line(edge(0.4)), AMBER, swell.square / 70);
  lit(AMBER, 22, () => stroke(seam, AMBER, swell.square / 11));
  lit(BLAZE, 8, () => stroke(seam, WHITE_HOT, swell.square / 26));
  for (const down of [0.2, 1.8, 3.4]) crossStitch(swell, down);
}

function quilted(swell: Swell): void {
  const { square, fog, seam, crest } = swell;
  const half = Math.ceil(REACH / square);
  const skyline = line(range(half * 12 + 1).map((i) => spotOn(swell, i / 6 - half, 0)));
  const top = crestY(crest, seam[0]);
  layer(() => {
    counterpane({
      columns: half * 2,
      rows: ROWS,
      place: (across, down) => spotOn(swell, across - half, down),
      world: () => 0,
      scrap: (column, row) => SCRAPS[(column + row * 3) % SCRAPS.length],
      light: ([x], down) => 0.92 - Math.abs(x - seam[0]) / 820 - down * 0.14,
    });
    atop(() => {
      wash(
        radial(SUN.x, 400, 820, alpha(BLAZE, fog * 1.2), alpha(MIST, fog), alpha('#48206c', fog)),
      );
      wash(
        linear(0, top, 0, top + square * 1.5, alpha(WINE, 0), alpha(mix(NIGHT, RUST, fog), 0.55)),
      );
      glow(seam[0], top + square * 0.3, square * 3, '#ff7020', 0.45, 0.3);
    });
  });
  lit(AMBER, 10, () =>
    stroke(skyline, radial(SUN.x, 420, 900, WHITE_HOT, BLAZE, AMBER, WINE), 1.2 + square / 70),
  );
  mend(swell);
}

export function downs(): void {
  for (const swell of SWELLS) {
    for (const standing of swell.landmarks) landmark(swell, standing);
    quilted(swell);
    haze(SUN.x, 410, 420, WHITE_HOT, swell.fog * 0.5, 0.1);
  }
}
