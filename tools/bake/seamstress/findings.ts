// What she throws. Each is drawn over a bullet, and fills it, so what is seen is what hurts.
import { KNIFE } from '../../../game/run/bullet-shapes';
import { LENGTHS, PEARL_RADIUS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { PIXELS_PER_UNIT as UNIT } from '../../../renderer/modes/run/descent/stage/atlas';
import { fill, inside, linear, lit, radial, stroke } from '../kit/paint';
import { box, oval, poly } from '../kit/paths';
import { sculpt } from '../kit/sculpt';
import { BULLION, ROUGE } from './glazes';
import { FURY, goldThread, OUTLINE } from './materials';

const WHITE = '#ffffff';

/** Steel, with a gold eye. It points to the right. */
export function dart(): void {
  const [length, shoulder, width] = [KNIFE.halfLength, KNIFE.shoulderAlong, KNIFE.halfWidth].map(
    (each) => each * UNIT,
  );
  const shape = poly([
    [length + 1, 0],
    [shoulder, width - 1],
    [-length, 0],
    [shoulder, 1 - width],
  ]);
  lit(FURY, 4, () => stroke(shape, FURY, 5.4));
  stroke(shape, OUTLINE, 2.8);
  inside(shape, () => {
    fill(box(-30, -12, 60, 12), linear(-10, 0, 20, 0, '#ffe0f0', WHITE));
    fill(box(-30, 0, 60, 12), linear(-10, 0, 26, 0, '#9858b8', '#f0b0e0'));
    fill('M-30 0V-12H-9L-3 0Z', '#ffe088');
    fill('M-30 0V12H-9L-3 0Z', '#d88828');
  });
  fill(oval(shoulder - 2.5, 0, 5.5, 2), OUTLINE);
}

/** Half of her shears, about the screw. Its edge is along the bottom. */
export function blade(): void {
  const tip = LENGTHS.blade + 12;
  const bow = `${oval(-112, 40, 42, 29)}M-112 23a29 17 0 0 1 0 34a29 17 0 0 1 0 -34Z`;
  sculpt('M4 -10Q-40 -8 -84 18L-70 38Q-44 10 4 12Z', BULLION, 8, { ink: 4.6 });
  sculpt(bow, BULLION, 7, { ink: 4.6 });
  const steel = `M-18 -4Q-8 -21 36 -20C150 -21 280 -16 ${tip} 3Q300 8 250 10L10 16Q-20 16 -18 -4Z`;
  lit(FURY, 7, () => stroke(steel, OUTLINE, 4.6));
  inside(steel, () => {
    const sheen = [
      '#485498',
      '#8898d8',
      '#e4ecff',
      '#6878c0',
      '#98a8e0',
      WHITE,
      '#8898d8',
      '#c8d4ff',
    ];
    fill(box(-20, -24, 360, 44), linear(0, -60, tip, 60, ...sheen));
    fill(`M30 16L44 2L${tip} 1V16Z`, linear(40, 0, tip, 0, '#c8d4ff', WHITE, '#d8e0ff', WHITE));
    stroke(`M30 16L44 2L${tip} 1`, '#383c80', 1.2);
    stroke(`M36 -20C150 -21 280 -16 ${tip} 3`, '#282860', 6);
    stroke(`M40 15.4L250 10Q300 8 ${tip} 3`, FURY, 4);
    goldThread('M24 -7q9 -9 18 0t18 0t18 0t18 0t18 0', 1.6);
  });
  sculpt(oval(0, 0, 14), BULLION, 8, { ink: 3.4 });
  sculpt(oval(0, 0, 7), ROUGE, 5, { ink: 2 });
}

function bead(...colours: string[]): void {
  fill(oval(0, 0, PEARL_RADIUS + 1), OUTLINE);
  fill(oval(0, 0, PEARL_RADIUS - 0.4), radial(-2, -2.6, PEARL_RADIUS * 1.4, ...colours));
  fill(oval(-3, -3.6, 2.4), WHITE);
}

export const pearl = () => bead(WHITE, WHITE, '#ffe8e8', '#c890c0');
export const goldBead = () => bead('#fff8d0', '#ffd060', '#f0a030', '#a04820');
