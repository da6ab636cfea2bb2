import './status.css';
import { useState } from 'preact/hooks';
import { powerOf, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { FAMILY_LOOKS } from '../relics/family-looks';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';

const hueOf = ({ id }: HeldRelic) => ({ '--hue': FAMILY_LOOKS[relicById(id).family].colour });

function nameOf({ id, isTempered }: HeldRelic): string {
  return `${relicById(id).name}${isTempered ? ' +' : ''}`;
}

function badgeOf(held: HeldRelic): string | undefined {
  return relicById(held.id).badge?.(held, powerOf(held));
}

/** The relics that are held. The one with the focus tells its line. */
export function RelicTray({ relics }: { relics: readonly HeldRelic[] }) {
  const [toldId, tell] = useState<string | null>(null);
  const told = relics.find(({ id }) => id === toldId);
  if (relics.length === 0) return null;
  return (
    <div class="relic-tray">
      <div class="relic-row">
        {relics.map((held) => (
          <button
            key={held.id}
            type="button"
            class="held-relic"
            style={hueOf(held)}
            aria-label={nameOf(held)}
            data-tempered={held.isTempered}
            onFocus={() => tell(held.id)}
            onClick={() => tell(held.id)}
            onBlur={() => tell(null)}
            onMouseLeave={() => tell(null)}
            onMouseEnter={() => tell(held.id)}
          >
            <RelicIcon id={held.id} />
            {badgeOf(held) && <b>{badgeOf(held)}</b>}
          </button>
        ))}
      </div>
      {told && (
        <div class="relic-note" role="status" style={hueOf(told)}>
          <strong>{nameOf(told)}</strong>
          <RelicLine held={told} />
        </div>
      )}
    </div>
  );
}
