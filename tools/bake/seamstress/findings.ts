// What she throws. Each is drawn over a bullet, and fills it, so what is seen is what hurts.
import { KNIFE } from '../../../game/run/bullet-shapes';
import { PEARL_RADIUS } from '../../../renderer/modes/run/descent/seamstress/parts';
import { PIXELS_PER_UNIT as UNIT } from '../../../renderer/modes/run/descent/stage/atlas';
import { fill, inside, linear, lit, radial, stroke } from '../kit/paint';
import { box, oval, poly } from '../kit/paths';
import { FURY, OUTLINE } from './materials';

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
  lit(FURY, 3, () => stroke(shape, OUTLINE, 3.4));
  inside(shape, () => {
    fill(box(-30, -12, 60, 12), linear(-10, 0, 20, 0, '#c8d8ff', WHITE));
    fill(box(-30, 0, 60, 12), linear(-10, 0, 26, 0, '#5c68b0', '#b0c0f0'));
    fill('M-30 0V-12H-9L-3 0Z', '#ffe088');
    fill('M-30 0V12H-9L-3 0Z', '#d88828');
  });
  fill(oval(shoulder - 2.5, 0, 5.5, 2), OUTLINE);
}

function bead(...colours: string[]): void {
  fill(oval(0, 0, PEARL_RADIUS + 1), OUTLINE);
  fill(oval(0, 0, PEARL_RADIUS - 0.4), radial(-2, -2.6, PEARL_RADIUS * 1.4, ...colours));
  fill(oval(-3, -3.6, 2.4), WHITE);
}

export const pearl = () => bead(WHITE, WHITE, '#ffe8e8', '#c890c0');
export const goldBead = () => bead('#fff8d0', '#ffd060', '#f0a030', '#a04820');
