export const TIERS = ['low', 'medium', 'high'] as const;
export type Tier = (typeof TIERS)[number];

/** The most device pixels drawn for each CSS pixel. */
export const PIXEL_RATIO_LIMITS: Record<Tier, number> = { low: 1, medium: 1.5, high: 2 };

/** Slower than about 45 frames a second. */
const LATE_SECONDS = 0.022;
/** One longer gap is a hidden window or a one-off stall, and says nothing about the scene. */
const STALL_SECONDS = 1;
const SAMPLE_SECONDS = 2;
const LATE_SHARE_LIMIT = 0.35;

/** Starts on the high tier and steps down while frames run late. It never steps back up. */
export class AutoQuality {
  tier: Tier = 'high';
  private frames = 0;
  private lateFrames = 0;
  private seconds = 0;
  private wasStalled = false;

  observe(elapsedSeconds: number): void {
    const isFirstStall = elapsedSeconds > STALL_SECONDS && !this.wasStalled;
    this.wasStalled = elapsedSeconds > STALL_SECONDS;
    if (isFirstStall) return;
    this.frames++;
    this.lateFrames += Number(elapsedSeconds > LATE_SECONDS);
    this.seconds += elapsedSeconds;
    if (this.seconds < SAMPLE_SECONDS) return;
    if (this.lateFrames / this.frames > LATE_SHARE_LIMIT) {
      this.tier = TIERS[Math.max(0, TIERS.indexOf(this.tier) - 1)];
    }
    this.frames = 0;
    this.lateFrames = 0;
    this.seconds = 0;
  }
}
