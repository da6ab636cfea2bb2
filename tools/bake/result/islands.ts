// The four worlds adrift, each under what is left of its own sky.
import { ISLANDS } from '../../../renderer/modes/run/descent/result/ending-places';
import { at, fill, inside, linear, solid, stroke, wash } from '../kit/paint';
import { alpha, INK, mix, type Tone } from '../kit/palette';
import { oval, polar, poly, random, range, star, TAU } from '../kit/paths';
import { stitch } from '../map/seam/notions';
import { WORLDS, type World } from './dioramas';

const SKY = { y: -70, radius: 124 };
const GROUND = { across: 142, down: 28 };

/** The threads that held each, by where they leave it and the way that they trail. */
const CUT_ENDS = [
  'M130 20C190 40 190 -50 240 -50S270 10 246 0S250 -80 290 -96M126 0C160 -10 150 -90 196 -120',
  'M-130 20C-170 20 -160 90 -200 84S-210 30 -192 48S-200 120 -220 130M-112 40C-140 70 -110 120 -146 160',
  'M134 16C180 10 160 -60 200 -90M120 36C160 70 190 60 200 30',
  'M-132 16C-170 20 -160 -50 -196 -70M-116 36C-160 90 -200 90 -204 60S-170 50 -190 84S-230 110 -250 100',
];

/** A round of cloth, with a pinked edge. */
function sky({ sky: colours, distance }: World): void {
  const { y, radius } = SKY;
  const edge = poly(range(112).map((i) => polar(0, y, radius + (i % 2) * 5, (i * TAU) / 112)));
  stroke(edge, INK, 4);
  fill(edge, colours[2]);
  inside(oval(0, y, radius - 4), () => {
    wash(linear(0, y - radius, 0, -20, ...colours));
    distance();
  });
  stroke(oval(0, y, radius - 4), INK, 1.6);
  stroke(oval(0, y, radius - 11), alpha(colours[2], 0.9), 1.5, [6, 6]);
}

/** It hangs from its origin, and has a lit face and a dark one. */
function crag(x: number, y: number, w: number, h: number, rock: Tone): void {
  const roll = random(Math.round(h));
  const flank = (side: number) =>
    [0, 0.3, 0.36, 0.66, 0.72].map((t, i) => [
      x + side * w * [1, 0.88, 0.68, 0.52, 0.32][i],
      y + h * (t && t + roll(-0.07, 0.07)),
    ]);
  const tip = [x + roll(-4, 4), y + h];
  const [left, right] = [flank(-1), flank(1)];
  const outline = poly([...left, tip, ...[...right].reverse()]);
  stroke(outline, INK, 3.4);
  fill(outline, rock.shade);
  const ridge = flank(-0.2);
  const face = poly([...ridge, tip, ...[...right].reverse()]);
  fill(face, linear(0, y, 0, y + h, rock.under, mix(rock.base, rock.rim, 0.2), rock.base));
  inside(outline, () => {
    stroke(`M${[...right, tip].join('L')}`, rock.rim, 2.6);
    for (const i of [1, 3])
      stroke(`M${left[i]}L${ridge[i + 1]}L${right[i]}`, alpha(INK, 0.45), 1.2);
  });
}

function underside({ rock }: World, seed: number): void {
  const roll = random(seed);
  for (const x of [-112, 112, -78, 80, -42, 44, 0])
    crag(x, 8, 40 - Math.abs(x) / 8, 150 - Math.abs(x) * 0.8 + roll(-14, 14), rock);
  for (const x of [-104, -66, 100])
    crag(x, 168 - Math.abs(x) * 0.7, roll(6, 11), roll(16, 28), rock);
}

/** It lies over the rock like a tablecloth, and still has the stitches in its hem. */
function turf({ turf: look, sky: colours }: World): void {
  const { across, down } = GROUND;
  const rim = (t: number, drop: number) => [
    -Math.cos(t * Math.PI) * across,
    Math.sin(t * Math.PI) * down + drop,
  ];
  const hem = range(61).map((i) => rim(i / 60, 13 + Math.abs(Math.sin(i * 0.52)) * 9));
  const skirt = poly([[-across, 0], ...hem, [across, 0]]);
  at(0, 7, 0, [0.94, 1], () => fill(skirt, alpha(INK, 0.5)));
  solid(skirt, { ...look, base: look.under }, 4, { light: [1, -1] });
  stroke(oval(0, 0, across, down), INK, 3);
  fill(oval(0, 0, across, down), linear(0, -down, 0, down, colours[2], look.base, look.base));
  stroke(oval(0, 0, across - 2, down - 1), look.rim, 1.4);
  for (const i of range(10)) stitch(rim(0.12 + i * 0.084, 1), rim(0.13 + i * 0.084, 13), 2.4);
}

/** About the middle of its ground. */
export function island(index: number): void {
  const world = WORLDS[index];
  at(0, 0, ISLANDS[index].tilt, 1, () => {
    sky(world);
    stroke(CUT_ENDS[index], '#f08820', 4);
    stroke(CUT_ENDS[index], '#fff4c0', 1.8);
    for (const [, x, y] of CUT_ENDS[index].matchAll(/(-?\d+) (-?\d+)(?=M|$)/g))
      fill(star(Number(x), Number(y), 12), '#fff4c0');
    underside(world, index + 1);
    turf(world);
    world.scenery();
  });
}
