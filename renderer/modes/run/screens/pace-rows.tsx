import { RANGES } from '../../../platform/settings';
import { SliderRow, SwitchRow } from '../../../ui/rows';

/** The helps that Practice offers. */
export interface Pace {
  readonly speedPercent: number;
  readonly showsGhost: boolean;
}

export const FULL_PACE: Pace = { speedPercent: 100, showsGhost: false };

export function PaceRows({ pace, onChange }: { pace: Pace; onChange(pace: Pace): void }) {
  return (
    <>
      <SliderRow
        label="Speed"
        range={RANGES.gameSpeed}
        value={pace.speedPercent}
        text={`${pace.speedPercent}%`}
        onChange={(speedPercent) => onChange({ ...pace, speedPercent })}
      />
      <SwitchRow
        label="Ghost"
        hint="Shows a route without a hit"
        isOn={pace.showsGhost}
        onChange={(showsGhost) => onChange({ ...pace, showsGhost })}
      />
    </>
  );
}
