import type { ComponentChildren } from 'preact';
import { toTicks } from '../../../game/core/time';

const ORDER_TICKS = toTicks(0.65);

/** The order to fight stays up for a moment after it is given. */
export function isJustBegun({ phase, phaseTick }: { phase: string; phaseTick: number }): boolean {
  return phase === 'fight' && phaseTick < ORDER_TICKS;
}

export type BannerWords = readonly [headline: string, above?: string, below?: string];

interface BannerProps {
  words: BannerWords | null;
  /** The mode's own, for the banner and for the line above the headline. */
  classes: readonly [banner: string, eyebrow: string];
  /** An ornament. */
  children?: ComponentChildren;
}

/** Announces a round, a boss or a verdict. Each new headline makes its entrance afresh. */
export function Banner({ words, classes: [banner, eyebrow], children }: BannerProps) {
  if (!words) return null;
  const [headline, above, below] = words;
  return (
    <div key={headline} class={banner} role="status">
      {above && <p class={eyebrow}>{above}</p>}
      <strong>{headline}</strong>
      {below && <p>{below}</p>}
      {children}
    </div>
  );
}
