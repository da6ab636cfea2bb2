import { axesOf } from '../../../../game/duel/rules/stick';
import type { Way } from '../../../../game/duel/technique';
import { useApp } from '../../../ui/app';
import { BUTTON_LABELS, DUEL_ACTIONS } from '../input/controls';
import { Glyph } from '../parts/glyph';

const TOUCH_NAMES: Partial<Record<string, string>> = { ...BUTTON_LABELS, pause: 'Pause' };

/** An action's control, on the device in use. */
export function Key({ action }: { action: string }) {
  const { input, prompts } = useApp();
  const touchName = input.device.value === 'touch' && TOUCH_NAMES[action];
  return <kbd>{touchName || prompts.action(DUEL_ACTIONS, action)}</kbd>;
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
