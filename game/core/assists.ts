export type AssistName = 'speed' | 'damage' | 'timing';

/** The assists that change rules, and so belong to a setup. Game speed only scales the clock. */
export interface RuleAssists {
  /** The share of damage that the player takes, from 0 to 1. */
  readonly damageTaken: number;
  readonly wideTiming: boolean;
}

export const NO_ASSISTS: RuleAssists = { damageTaken: 1, wideTiming: false };

/** How much wider every timing window is with the assist on. */
export const WIDE_TIMING_SCALE = 1.4;

export function assistsInUse(
  { damageTaken, wideTiming }: RuleAssists,
  slowed: boolean,
): AssistName[] {
  const inUse: Record<AssistName, boolean> = {
    speed: slowed,
    damage: damageTaken < 1,
    timing: wideTiming,
  };
  return (Object.keys(inUse) as AssistName[]).filter((name) => inUse[name]);
}
