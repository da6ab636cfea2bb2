import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { useSecondTap } from '../../../../ui/use-second-tap';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';

const MOST_AT_FULL_SIZE = 10;

interface Props {
  relics: readonly HeldRelic[];
  shown: HeldRelic;
  onShow(held: HeldRelic): void;
  onTemper(held: HeldRelic): void;
}

/** The relics that could be tempered, and what that would do to the one on the anvil. */
export function Anvil({ relics, shown, onShow, onTemper }: Props) {
  const onSecondTap = useSecondTap();
  return (
    <div class="rest-anvil">
      <div
        class="rest-rack"
        data-route
        data-scrolls
        data-crowded={relics.length > MOST_AT_FULL_SIZE}
      >
        {relics.map((held) => (
          <button
            key={held.id}
            type="button"
            aria-label={`Temper ${relicById(held.id).name}`}
            aria-current={held.id === shown.id}
            onFocus={() => onShow(held)}
            {...onSecondTap(() => onTemper(held))}
          >
            <RelicIcon id={held.id} />
          </button>
        ))}
      </div>
      <div class="rest-change" role="status" style={{ '--hue': hueOf(shown.id) }}>
        <strong>{relicById(shown.id).name}</strong>
        <div>
          <p class="eyebrow">Now</p>
          <RelicLine held={shown} />
        </div>
        <i />
        <div>
          <p class="eyebrow">Tempered</p>
          <RelicLine held={{ ...shown, isTempered: true }} />
        </div>
        <small>Tap a relic twice to temper it.</small>
      </div>
    </div>
  );
}
