import { Matrix3 } from 'three';
import type { Design, Joint, Layer } from '../art/design';
import { NECK } from '../art/figure';
import type { Spot } from '../art/paths';
import type { Pose } from './clips';

/** In radians a second. */
const BREATH_RATE = 2.3;
const FIGURE_SCALE = 0.96;
const AURA_SCALE = 1.2;
const FOOT_LINE = 100;

const step = new Matrix3();

function turnAbout(matrix: Matrix3, pivot: Spot, degrees: number): Matrix3 {
  const { elements } = step.makeRotation((degrees * Math.PI) / 180);
  // Takes the pivot back to where it was.
  elements[6] = pivot[0] - elements[0] * pivot[0] - elements[3] * pivot[1];
  elements[7] = pivot[1] - elements[1] * pivot[0] - elements[4] * pivot[1];
  return matrix.multiply(step);
}

/** Turns a pose into a transform for each layer, and adds the breathing that never stops. */
export class Rig {
  private readonly body = new Matrix3();
  private readonly result = new Matrix3();
  private time = Math.random() * 10;

  constructor(
    private readonly design: Design,
    private readonly pose: Pose,
  ) {}

  update(seconds: number): void {
    const { x, y, lean, squash } = this.pose;
    const { scale = 1, lean: stance = 0 } = this.design;
    this.time += seconds;
    const flat = squash + this.breath(1) * 0.008;
    this.body
      .makeTranslation(x, y + 8 + (1 - scale) * 50 + this.breath(0) * 4)
      .multiply(step.makeScale(scale * FIGURE_SCALE, scale * FIGURE_SCALE))
      .multiply(step.makeTranslation(0, flat * FOOT_LINE))
      .multiply(step.makeScale(1 + flat, 1 - flat));
    turnAbout(this.body, [0, 0], stance * this.pose.life + lean);
  }

  /** The returned matrix is reused by the next call. */
  aura(spins: boolean): Matrix3 {
    const size =
      AURA_SCALE * (this.design.scale ?? 1) * (this.pose.auraSize + this.breath(2) * 0.012);
    return turnAbout(this.result.makeScale(size, size), [0, 0], spins ? this.time * 12 : 0);
  }

  /** The returned matrix is reused by the next call. */
  layer({ joint, pivot }: Layer, index: number): Matrix3 {
    const matrix = this.result.copy(this.body);
    if (joint === 'float') return matrix.multiply(step.makeTranslation(0, this.breath(index) * 4));
    // A wound-up arm reaches up and out, or the large head would hide the weapon.
    const reach = joint === 'leadArm' ? Math.max(0, -this.pose.swing) : 0;
    matrix.multiply(step.makeTranslation(reach * 7, reach * -9));
    if (joint === 'hair') turnAbout(matrix, NECK, this.degrees('head', 0));
    return turnAbout(matrix, pivot, this.degrees(joint, index));
  }

  /** Parts further from the body follow the breath later, which reads as weight. */
  private breath(lag: number): number {
    return Math.sin(this.time * BREATH_RATE - lag * 0.7) * this.pose.life;
  }

  private trailing(index: number): number {
    return this.pose.trail + this.breath(2 + index) * 6;
  }

  private degrees(joint: Exclude<Joint, 'float'>, index: number): number {
    const { head, swing, leadArm, rearArm, legs, trail } = this.pose;
    const [windUp, strike] = this.design.swing;
    switch (joint) {
      case 'body':
        return 0;
      case 'head':
        return head + this.breath(1) * 1.8;
      case 'hair':
        return trail * 0.25 + this.breath(2.4) * 2.6;
      case 'leadArm':
        return leadArm + (swing < 0 ? -swing * windUp : swing * strike) + this.breath(1.4) * 2.5;
      case 'rearArm':
        return rearArm - this.breath(1.6) * 5;
      case 'leadLeg':
        return -legs + this.breath(2) * 4;
      case 'rearLeg':
        return legs + this.breath(2.8) * 5;
      case 'trail':
        return this.trailing(index);
      case 'leadWing':
        return -this.trailing(index - 1);
    }
  }
}
