import './status.css';
import { useState } from 'preact/hooks';
import { powerOf, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';

import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';

import { hueOf } from '../relics/relic-looks';

const MOST_IN_A_ROW = 7;

export function nameOf({ id, isTempered }: HeldRelic): string {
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
  const isCrowded = relics.length > MOST_IN_A_ROW;
  return (
    <div class="relic-tray">
      <div
        class="relic-row"
        style={{ '--columns': isCrowded ? Math.ceil(relics.length / 2) : relics.length }}
        data-crowded={isCrowded}
        data-route={isCrowded || undefined}
      >
        {relics.map((held) => (
          <button
            key={held.id}
            type="button"
            class="held-relic"
            style={{ '--hue': hueOf(held.id) }}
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
        <div class="relic-note" role="status" style={{ '--hue': hueOf(told.id) }}>
          <strong>{nameOf(told)}</strong>
          <RelicLine held={told} />
        </div>
      )}
    </div>
  );
}
