import type { Point } from '../../../game/core/maths';
import type { Settings } from '../../platform/settings';

/** The settings that a scene must respect. */
export interface Comfort {
  readonly value: Settings;
  readonly reducesMotion: boolean;
}

const FLASH_GAP_SECONDS = 1 / 3;

/** Every flash asks here first, so that there are never more than three a second. */
export class FlashGate {
  private lastSeconds = -Infinity;

  constructor(private readonly comfort: Comfort) {}

  allows(nowSeconds = performance.now() / 1000): boolean {
    if (this.comfort.value.noFlashes || nowSeconds - this.lastSeconds <= FLASH_GAP_SECONDS)
      return false;
    this.lastSeconds = nowSeconds;
    return true;
  }
}

/** From 0 to 1. */
export function shakeStrength({ value, reducesMotion }: Comfort): number {
  return reducesMotion ? 0 : value.shake / 100;
}

const SHAKE_DECAY_PER_SECOND = 11;

/** A camera offset that dies away. */
export class Shake {
  private size = 0;
  private time = 0;

  constructor(private readonly comfort: Comfort) {}

  kick(units: number): void {
    this.size = Math.max(this.size, units * shakeStrength(this.comfort));
  }

  update(seconds: number): Point {
    this.time += seconds;
    this.size = this.size < 0.002 ? 0 : this.size * Math.exp(-SHAKE_DECAY_PER_SECOND * seconds);
    return { x: Math.sin(this.time * 83) * this.size, y: Math.cos(this.time * 67) * this.size };
  }
}
