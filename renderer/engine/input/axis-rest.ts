const CENTRE_LEVEL = 0.2;
const END_LEVEL = -0.95;
/** An axis that keeps this close to one reading is lying still. */
const STILL_LEVEL = 0.05;
/** Lying at the centre for this long makes an axis a stick's. A trigger only passes through. */
const CENTRED_SECONDS = 0.1;
/** The same, for one that has been let go to its end: a finger may hold a trigger half way. */
const OVERRULE_SECONDS = 2;

/**
 * Learns whether an axis rests at its centre, like a stick, or at −1, like a trigger. The first
 * reading cannot say: Chromium gives 0 for a trigger until it has been pulled half way. So an axis
 * that goes above 0 is taken for a trigger, until it is seen to rest at the centre.
 */
export class AxisRest {
  private kind: 'unread' | 'unsure' | 'trigger' | 'centred';
  private proofSeconds = CENTRED_SECONDS;
  private still = { value: 0, seconds: 0 };

  constructor(first: number) {
    this.kind = first < END_LEVEL ? 'trigger' : 'unread';
  }

  /** If so, a reading below 0 is no press. */
  get isTrigger(): boolean {
    return this.kind === 'trigger';
  }

  follow(value: number, seconds: number): void {
    if (this.kind === 'centred' || (this.kind === 'unread' && value === 0)) return;
    this.kind = this.isTrigger || value > 0 ? 'trigger' : 'unsure';
    if (this.isTrigger && value < END_LEVEL) this.proofSeconds = OVERRULE_SECONDS;
    if (Math.abs(value - this.still.value) < STILL_LEVEL) this.still.seconds += seconds;
    else this.still = { value, seconds: 0 };
    if (Math.abs(value) < CENTRE_LEVEL && this.still.seconds >= this.proofSeconds)
      this.kind = 'centred';
  }
}
