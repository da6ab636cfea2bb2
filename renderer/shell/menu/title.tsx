import { PALETTE } from '../../engine/graphics/palette';
import { useApp } from '../../ui/app';
import { useControlLabels } from '../../ui/help-line';
import { useBackdrop } from '../../ui/hooks';
import { Emblem, Wordmark } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import type { ModeModule } from '../mode';

export const FRONT_LOOK = { left: PALETTE.cyan, right: PALETTE.magenta, radius: 6.4 };

export function Title({ Hero, onStart }: { Hero?: ModeModule['Hero']; onStart(): void }) {
  const isTouch = useApp().input.device.value === 'touch';
  const { confirm } = useControlLabels();
  useBackdrop(FRONT_LOOK);
  return (
    <Screen name="title" class="front title" isQuick>
      {Hero && <Hero side="left" />}
      <div class="front-centre">
        <Emblem />
        <Wordmark />
        <p class="eyebrow">Dodge • Time • Strike</p>
        <button type="button" class="button start" onClick={onStart}>
          {isTouch ? 'Tap' : `Press ${confirm}`} to begin
        </button>
      </div>
      {Hero && <Hero side="right" />}
    </Screen>
  );
}
