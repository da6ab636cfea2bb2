import { axesOf } from '../../../../game/duel/rules/stick';
import type { Way } from '../../../../game/duel/technique';
import { useControlName } from '../../../ui/fight/controls-line';
import { DUEL_CONTROLS } from '../input/controls';
import { Glyph } from '../parts/glyph';

/** An action's control, on the device in use. */
export function Key({ action }: { action: string }) {
  return <kbd>{useControlName(DUEL_CONTROLS)(action)}</kbd>;
}

/** Where to hold the stick, for a fighter who faces right. */
export function Arrow({ way }: { way: Way }) {
  const [forward, up] = axesOf(way);
  if (way === 'neutral') return null;
  return (
    <span
      class="duel-arrow"
      role="img"
      aria-label={way.replace(/[A-Z]/, (letter) => ` and ${letter.toLowerCase()}`)}
      style={{ rotate: `${Math.atan2(-up, forward)}rad` }}
    >
      <Glyph name="onward" />
    </span>
  );
}
