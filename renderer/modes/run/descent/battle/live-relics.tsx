import '../parts/status.css';
import { useMemo } from 'preact/hooks';
import type { Battle } from '../../../../../game/run/descent/battle';
import { describeRelic, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';

function TrayRelic({ held, badge }: { held: HeldRelic; badge?: string }) {
  // The HUD is written again at every graze, and few of those change a badge.
  return useMemo(
    () => (
      <li
        class="held-relic"
        style={{ '--hue': hueOf(held.id) }}
        aria-label={relicById(held.id).name}
        title={describeRelic(held)}
        data-relic={held.id}
        data-tempered={held.isTempered}
      >
        <RelicIcon id={held.id} />
        {badge && <b>{badge}</b>}
      </li>
    ),
    [held, badge],
  );
}

/** The tray. It takes no focus, since the controls are the fight's: the pause tells each line. */
export function LiveRelics({ battle: { relics, setup, state } }: { battle: Battle }) {
  return (
    <ul class="battle-relics" aria-label="Relics" style={{ '--count': relics.length }}>
      {relics.map(({ relic, power, slot }, index) => (
        <TrayRelic
          key={relic.id}
          held={setup.relics[index]}
          badge={relic.badge?.(state.effects[slot], power)}
        />
      ))}
    </ul>
  );
}

export function RelicList({ relics }: { relics: readonly HeldRelic[] }) {
  if (relics.length === 0) return null;
  return (
    <ul class="relic-list panel" style={{ '--count': relics.length }} data-scrolls>
      {relics.map((held) => (
        <li key={held.id} style={{ '--hue': hueOf(held.id) }}>
          <RelicIcon id={held.id} />
          <b>{relicById(held.id).name}</b>
          <RelicLine held={held} />
        </li>
      ))}
    </ul>
  );
}
