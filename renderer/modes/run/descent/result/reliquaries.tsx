import './reliquaries.css';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { offerPicture } from '../offers/pictures';
import { nameOf } from '../parts/relic-tray';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';

/** With more, a phone has no room for their names. */
const MOST_NAMED = 5;

function Reliquary({ held }: { held: HeldRelic }) {
  return (
    <div class="reliquary" style={{ '--hue': hueOf(held.id) }}>
      <button type="button" aria-label={nameOf(held)}>
        <img
          class="reliquary-case"
          src={offerPicture(`reliquary-${relicById(held.id).family}`)}
          alt=""
        />
        <RelicIcon id={held.id} />
        <strong>{nameOf(held)}</strong>
      </button>
      <p class="relic-note">
        <strong>{nameOf(held)}</strong>
        <RelicLine held={held} />
      </p>
    </div>
  );
}

/** The build, in one row before the tomb. The relic with the focus tells its line. */
export function Reliquaries({ relics }: { relics: readonly HeldRelic[] }) {
  return (
    <div
      class="reliquaries"
      data-crowded={relics.length > MOST_NAMED}
      style={{ '--count': Math.max(1, relics.length) }}
    >
      {relics.map((held) => (
        <Reliquary key={held.id} held={held} />
      ))}
    </div>
  );
}
