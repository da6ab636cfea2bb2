// The sky is cloth, and its seam has burst. About x = 0.
import { QUARTER_TURN } from '../../../game/core/maths';
import { added, fill, glow, inside, linear, lit, radial, stroke, using, wash } from '../kit/paint';
import { alpha, INK, mix } from '../kit/palette';
import { along, between, line, oval, polar, poly, random, range, tube } from '../kit/paths';
import { stars } from './night';
import {
  AMBER,
  BLAZE,
  cord,
  DUSK,
  HEART,
  inked,
  looseEnd,
  NIGHT,
  RUST,
  VOID,
  WHITE_HOT,
  WINE,
  wisp,
} from './rent-light';

const SEAM = [-700, 720, -200, 540, 110, 390, 230, -200];
const SIDES = [-1, 1];
const STEPS = 220;

/** From 0 where the seam still holds to 1 where it gapes. */
const gape = (t: number) => Math.exp(-(((t - 0.61) / 0.235) ** 2));

/** A place `out` beyond one lip, and `ahead` along it. */
function lip(t: number, side: number, out = 0, ahead = 0) {
  const [x, y, heading] = along(SEAM, t);
  const across = gape(t) * (side < 0 ? 215 : 235) + out;
  return polar(...polar(x, y, ahead, heading), across, heading + side * QUARTER_TURN);
}

/** Each lip is dragged into points, where its stitches held longest. */
const scallop = (t: number, side: number) => Math.abs(Math.sin(t * 34 + side + Math.sin(t * 19)));

function edge(side: number, out: (t: number) => number = () => 0) {
  const roll = random(5 + side);
  return range(STEPS + 1).map((i) => {
    const t = i / STEPS;
    return lip(t, side, (scallop(t, side) * 34 - 22 + roll(-2, 2)) * gape(t) + out(t));
  });
}

function rays(colour: string, strength: number, reach: number): void {
  const roll = random(reach);
  for (const _ of range(46)) {
    const [angle, spread] = [roll(0, 6.3), roll(0.006, 0.05)];
    const ray = poly([
      HEART,
      ...SIDES.map((side) => polar(...HEART, reach, angle + side * spread)),
    ]);
    fill(ray, radial(...HEART, reach * roll(0.7, 1), alpha(colour, strength), alpha(colour, 0)));
  }
}

function heavens(gap: string): void {
  wash(radial(...HEART, 860, WINE, '#2c1a58', '#181650', '#0c0c30', VOID));
  for (const [x, y] of [
    [-470, 380],
    [520, 330],
    [420, 130],
  ])
    glow(x, y, 250, '#3838a8', 0.5);
  using({ filter: 'blur(50px)' }, () => stroke(gap, alpha(RUST, 0.6), 70));
  const roll = random(2);
  for (const side of SIDES)
    for (const i of range(22)) {
      const t = 0.16 + i * 0.037 + roll(-0.01, 0.01);
      const [reach, sweep] = [roll(130, 330) * (0.4 + gape(t) * 0.6), (t - 0.5) * 300];
      const fold = (by: number) => [
        ...lip(t, side, -40, by),
        ...lip(t, side, reach * 0.3, by - 30),
        ...lip(t, side, reach * 0.6, by + sweep * 0.2 - 50),
        ...lip(t, side, reach, by + sweep * 0.5),
      ];
      const fading = (...colours: string[]) =>
        linear(...lip(t, side), ...lip(t, side, reach), ...colours);
      const width = roll(5, 15);
      fill(wisp(fold(0), width), fading(alpha(NIGHT, 0.9), alpha(VOID, 0.55), alpha(VOID, 0)));
      fill(
        wisp(fold(width), width * 0.36),
        fading(AMBER, alpha(RUST, 0.5), alpha('#6848b0', 0.25), alpha(DUSK, 0)),
      );
    }
  for (const i of range(420))
    stroke(`M${i * 6 - 1260} -120l500 900M${i * 6 - 1260} 780l900 -900`, alpha(VOID, 0.12), 1);
  for (const lowest of [700, 560, 420]) stars('#d8ccff', lowest);
  added(() => rays(AMBER, 0.13, 800));
}

/** The fire that the worlds were sewn over, in banks that pale with distance. */
function beyond(): void {
  wash(radial(...HEART, 460, WHITE_HOT, '#ffe9a0', BLAZE, '#ffb040', AMBER));
  const roll = random(8);
  for (const [tier, depth] of [125, 86, 50].entries()) {
    const billows = SIDES.flatMap((side) =>
      range(110).map((i) => {
        const t = 0.1 + i / 124;
        const swell = 0.8 + Math.sin(t * 30 + tier * 2 + side) * 0.3;
        const r = roll(14, 40) * gape(t) + 2;
        const crest = lip(t, side, r - depth * gape(t) * swell);
        return oval(
          ...(i % 3 ? lip(t, side, r - depth * gape(t) * swell * 0.6) : crest),
          r * 1.2,
          r,
        );
      }),
    ).join('');
    const colour = ['#ffd068', '#ffa83c', '#e86c2c'][tier];
    lit(alpha(RUST, 0.3), 14, () => stroke(billows, mix(colour, WHITE_HOT, 0.8), 3));
    fill(
      billows,
      radial(...HEART, 520, mix(colour, WHITE_HOT, 0.25), colour, mix(colour, BLAZE, 0.6)),
    );
  }
  // It cools toward the top, so that her crown and the takings have something dark to be seen against.
  wash(linear(90, 290, 210, 0, alpha(AMBER, 0), alpha('#e03c18', 0.7), '#780c30'));
  rays(WHITE_HOT, 0.4, 420);
}

/** The cloth curls back from the tear and shows its lining, and the weave frays into the light. */
function hem(side: number): void {
  const curl = (t: number) => 3 + gape(t) * (8 + scallop(t, side) ** 2 * 26);
  const [inner, outer] = [edge(side), edge(side, curl)];
  const roll = random(12 + side);
  for (const [i, root] of inner.entries()) {
    const t = i / STEPS;
    const length = (6 + roll() ** 4 * 80) * gape(t);
    const heading = along(SEAM, t)[2] - side * QUARTER_TURN;
    const bends = [0.4, 0.7, 1].flatMap((share, k) =>
      polar(...root, length * share, heading + roll(-0.3, 0.3) * k),
    );
    fill(
      tube([...root, ...bends], (s) => 1.3 * (1 - s)),
      WINE,
    );
  }
  const lining = poly([...inner, ...[...outer].reverse()]);
  lit(VOID, 16, () => inked(lining, WINE, 4));
  inside(lining, () => {
    using({ filter: 'blur(4px)' }, () => stroke(line(outer), VOID, 22));
    stroke(line(inner), RUST, 10);
    stroke(line(inner), BLAZE, 3);
    stroke(line(inner.map((spot, i) => between(spot, outer[i], 0.55))), AMBER, 1.5, [7, 6]);
    stroke(line(outer), '#8858b8', 2);
  });
}

function hole(t: number, side: number) {
  const spot = lip(t, side, 24 + gape(t) * 26);
  stroke(oval(...spot, 8), AMBER, 3);
  fill(oval(...spot, 8), INK);
  return spot;
}

/** Where each snapped stitch is rooted, and the rest of its curve. */
// biome-ignore format: a thread to a row reads as a table
const SNAPPED = [
  [0.47, -1, 5.4, [-400, 330, -400, 160, -690, 250]],
  [0.6, -1, 5, [-170, 50, -310, 110, -280, -10]],
  [0.71, -1, 5, [-110, 20, -210, 60, -200, -40]],
  [0.79, 1, 5.4, [440, 290, 470, 90, 690, 80]],
  [0.58, 1, 4, [300, 520, 280, 600, 420, 610]],
] as const;

function stitches(): void {
  for (const t of [0.1, 0.15, 0.205, 0.265, 0.88, 0.93])
    for (const slant of [0.016, -0.016]) {
      const [from, to] = SIDES.map((side) => hole(t + side * slant, side));
      const arch = [0.3, 0.7].flatMap((share) => polar(...between(from, to, share), 9, -2));
      cord([...from, ...arch, ...to], () => 2.6 + t * 3);
    }
  for (const [t, side, radius, rest] of SNAPPED) looseEnd([...hole(t, side), ...rest], radius);
}

export function rent(): void {
  const gap = poly([...edge(-1), ...edge(1).reverse()]);
  heavens(gap);
  inside(gap, beyond);
  for (const side of SIDES) hem(side);
  glow(...HEART, 480, RUST, 0.16);
  for (const t of [0.12, 0.19, 0.26]) glow(...lip(t, 1, -10), 90, AMBER, 0.4);
  stitches();
}
