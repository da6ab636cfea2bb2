import { lerp, smoothstep } from '../../../../game/core/maths';
import { toTicks } from '../../../../game/core/time';
import type { Fight } from '../../../../game/duel/fight';

/** Under the dark rule, in ticks of a round: the light holds, ebbs, stays away and comes back. */
const NIGHT = {
  ebbs: toTicks(2),
  gone: toTicks(3.5),
  returns: toTicks(6.5),
  ticks: toTicks(8),
} as const;
const DARKEST = 0.012;
const IN_SHADOW_FORM = 0.42;
const CHANGE_PER_SECOND = 5;

function nightOf({ matchup, phase, phaseTick }: Fight): number {
  if (!matchup.rule?.isDark || phase !== 'fight') return 0;
  const tick = phaseTick % NIGHT.ticks;
  return smoothstep(tick, NIGHT.ebbs, NIGHT.gone) * smoothstep(tick, NIGHT.ticks, NIGHT.returns);
}

/** How the light answers the fight. All of it is eased, so nothing here can flash. */
export class Mood {
  /** From 0 to 1: the dark rule, and each side's shadow form. */
  night = 0;
  readonly shadows = [0, 0];

  get exposure(): number {
    return lerp(1, DARKEST, this.night) * lerp(1, IN_SHADOW_FORM, Math.max(...this.shadows));
  }

  update(fight: Fight, seconds: number): void {
    const share = 1 - Math.exp(-CHANGE_PER_SECOND * seconds);
    this.night = lerp(this.night, nightOf(fight), share);
    for (const { side, shadowTicks } of fight.fighters)
      this.shadows[side] = lerp(this.shadows[side], Number(shadowTicks > 0), share);
  }
}
