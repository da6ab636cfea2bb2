// The sewing machine and the spinning wheel that flank her frame. Each is drawn as if on the right.
import { SPINNING_WHEEL } from '../../../renderer/modes/run/descent/seamstress/parts';
import { at, atop, fill, haze, inside, linear, lit, radial, stroke, wash } from '../kit/paint';
import { alpha } from '../kit/palette';
import { box, type Curve, diamond, oval, polar, range, TAU, tube } from '../kit/paths';
import { sculpt } from '../minder/sculpt';
import { edgeLight } from '../stage/shading';
import { BULLION, LACQUER, ROUGE, STEEL } from './glazes';
import { BLUSH, FURY, GILT, goldThread, OUTLINE, sink } from './materials';
import { braid, satin } from './sleeves';

const FROM_ARENA = [-0.95, 0.3, 0.05] as const;
const SPOKES = 12;
const GOLD_YARN = ['#803818', '#f0b040', '#fff4c8', '#f0b040', '#a85a24', '#502018'];
const BURNING_YARN = ['#a01058', FURY, '#ffffff', BLUSH, FURY, '#801048'];

const gilt = (d: string, depth = 5) => sculpt(d, BULLION, depth, { ink: 3.6 });
const lacquer = (d: string, depth: number, paint?: () => void) =>
  sculpt(d, LACQUER, depth, { ink: 5, paint, glareFrom: FROM_ARENA });

/** Upright, about its middle. */
function spool(radius: number, reach: number, yarn: readonly string[]): void {
  const wound = `M${-radius} ${-reach}H${radius}Q${radius * 1.2} 0 ${radius} ${reach}H${-radius}Q${-radius * 1.2} 0 ${-radius} ${-reach}Z`;
  stroke(wound, OUTLINE, 4);
  fill(wound, linear(-radius * 1.1, 0, radius * 1.1, 0, ...yarn));
  inside(wound, () => {
    for (const i of range(Math.ceil(reach / 2)))
      stroke(
        `M${-radius - 4} ${i * 4 - reach}q${radius} 5 ${radius * 2 + 8} -3`,
        alpha('#501020', 0.4),
        1,
      );
  });
  for (const end of [-1, 1])
    lacquer(oval(0, end * reach, radius + 10, 6), 4, () =>
      stroke(`M-60 ${end * reach}H60`, GILT.base, 3),
    );
}

/** A turned leg. */
function leg(course: Curve): void {
  lacquer(
    tube(course, (t) => 10 + Math.sin(t * TAU * 2.5) * 3.4),
    8,
  );
}

/** A rose window, with her light shut behind it. */
function furnace(radius: number): void {
  gilt(oval(0, 0, radius + 6));
  lit(FURY, 14, () =>
    fill(oval(0, 0, radius), radial(0, 0, radius, '#ffffff', BLUSH, FURY, '#a01058')),
  );
  for (const i of range(8))
    at(0, 0, (i * TAU) / 8, radius / 20, () => stroke('M4 0Q14 -9 20 0Q14 9 4 0', '#500c30', 1.2));
}

function table(top: number): void {
  for (const x of [400, 610]) leg([x, top, x - 30, 170, x + 24, 210, x - 10, 280]);
  const cloth = `M338 ${top + 10}H680V${top + 62}${'q-28 34 -57 0'.repeat(6)}Z`;
  const folds = range(6).map((i) => [
    395 + i * 57,
    top,
    392 + i * 57,
    top + 20,
    396 + i * 57,
    top + 40,
    395 + i * 57,
    top + 64,
  ]);
  satin(cloth, 10, folds, () => haze(540, top, 260, OUTLINE, 0.7, 0.3));
  goldThread(`M680 ${top + 57}${'q-28 34 -57 0'.repeat(6)}`, 2.4);
  lacquer(box(334, top, 350, 22), 6);
  gilt(box(332, top - 3, 354, 5), 2);
  atop(() => wash(linear(0, top - 10, 0, 215, alpha(OUTLINE, 0), alpha(OUTLINE, 0.92))));
}

/** About the middle of the arena. Its needle moves, and is drawn apart. */
export function sewingMachine(): void {
  at(560, -134, 0, 1, () => spool(24, 28, GOLD_YARN));
  const body =
    'M352 -100Q352 -122 380 -122Q408 -122 416 -104C460 -88 500 -108 550 -106C596 -106 612 -80 610 -44' +
    'C606 10 604 50 628 90H508C536 56 540 10 524 -14C508 -40 450 -38 418 -28Q414 6 384 8Q352 6 352 -24Z';
  lacquer(body, 22, () => {
    stroke(body, GILT.base, 17);
    stroke(body, LACQUER.colour, 13);
  });
  braid([416, -104, 422, -80, 422, -54, 418, -28], 4.6, 7);
  gilt('M372 -122L376 -138L384 -156L392 -138L396 -122Z');
  gilt('M368 4H400L394 20H374Z');
  goldThread('M538 -134Q460 -112 386 -140', 1.8);
  table(92);
  sink(0.62);
  atop(() => {
    edgeLight(body, '#8c70e0', 1, 2.6);
    edgeLight(body, FURY, 3, -2.6, 1);
    haze(340, 30, 220, FURY, 0.75);
  });
  at(384, -54, 0, 1, () => furnace(17));
}

/** About its point. */
export function needleBar(): void {
  sculpt('M-5 -84H5V-34L0 0L-5 -34Z', STEEL, 4, { ink: 3.6 });
  gilt(box(-10, -50, 20, 11), 4);
  fill(oval(0, -24, 1.4, 6), OUTLINE);
}

/** About its hub. */
export function wheel(): void {
  const { radius } = SPINNING_WHEEL;
  for (const i of range(SPOKES))
    at(0, 0, (i * TAU) / SPOKES, 1, () => {
      gilt(`M24 -3Q44 -10 58 -3Q66 -8 72 -3L${radius - 12} -2V2L72 3Q66 8 58 3Q44 10 24 3Z`, 4);
      at(0, 0, TAU / SPOKES / 2, 1, () => {
        sculpt(`M${radius - 14} -6L${radius - 52} 0L${radius - 14} 6Z`, STEEL, 3, { ink: 3 });
        gilt(`M${radius} -6L${radius + 20} 0L${radius} 6Z`, 3);
      });
    });
  for (const [colour, width] of [
    [OUTLINE, 32],
    [GILT.base, 27],
    [GILT.shade, 22],
    [LACQUER.colour, 19],
  ] as const)
    stroke(oval(0, 0, radius - 10), colour, width);
  for (const i of range(SPOKES))
    sculpt(diamond(...polar(0, 0, radius - 10, (i * TAU) / SPOKES), 6, 6), ROUGE, 4, { ink: 2 });
  sink(0.7);
  atop(() => haze(0, 0, radius * 1.3, FURY, 0.8));
  lit(FURY, 5, () => stroke(oval(0, 0, radius - 23), FURY, 1.8));
  stroke(oval(0, 0, radius + 2), '#8c70e0', 1.6);
  furnace(25);
}

/** What the wheel stands on, and the spindle that it drives. About the middle of the arena. */
export function wheelStand(): void {
  const { x, y } = SPINNING_WHEEL;
  for (const foot of [-76, 76])
    leg([x, y, x + foot * 0.3, y + 50, x + foot * 0.7, y + 100, x + foot, 140]);
  leg([580, -130, 590, -60, 600, 40, 610, 140]);
  at(562, -152, -0.2, 1, () => spool(22, 24, GOLD_YARN));
  table(128);
  sink(0.66);
  atop(() => haze(340, 70, 190, FURY, 0.6));
}

/** It rides the frame's upright, and points at the arena from the wall, which is its origin. */
export function spindle(): void {
  at(38, 0, TAU / 4, 1, () => lit(FURY, 8, () => spool(15, 13, BURNING_YARN)));
  sculpt('M26 -20Q12 -14 2 -30Q-5 0 2 30Q12 14 26 20Z', { ...BULLION, glare: FURY }, 8, {
    glareFrom: FROM_ARENA,
  });
  fill(oval(3, 0, 4, 22), radial(3, 0, 24, '#ffffff', FURY, '#500c30'));
}
