import '../parts/status.css';
import type { Battle } from '../../../../../game/run/descent/battle';
import { describeRelic, relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';

/** The tray. It takes no focus, since the controls are the fight's: the pause tells each line. */
export function LiveRelics({ battle: { relics, setup, state } }: { battle: Battle }) {
  return (
    <ul class="battle-relics" aria-label="Relics" style={{ '--count': relics.length }}>
      {relics.map(({ relic, power, slot }, index) => {
        const held = setup.relics[index];
        const badge = relic.badge?.(state.effects[slot], power);
        return (
          <li
            key={relic.id}
            class="held-relic"
            style={{ '--hue': hueOf(relic.id) }}
            aria-label={relic.name}
            title={describeRelic(held)}
            data-relic={relic.id}
            data-tempered={held.isTempered}
          >
            <RelicIcon id={relic.id} />
            {badge && <b>{badge}</b>}
          </li>
        );
      })}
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
