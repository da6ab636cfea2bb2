import './reliquaries.css';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { offerPicture } from '../offers/pictures';
import { nameOf } from '../parts/relic-tray';
import { RelicIcon } from '../relics/relic-icon';
import { RelicLine } from '../relics/relic-line';
import { hueOf } from '../relics/relic-looks';

/** With more, their cases would hide the picture, and a phone would have no room for their names. */
const MOST_CASED = 5;
/** On a phone. More are shared evenly between rows. */
const MOST_TO_ROW = 15;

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

interface ReliquariesProps {
  relics: readonly HeldRelic[];
  /** However few they are, they go without their cases. */
  isModest: boolean;
}

/** The build, in one row at the foot of the picture. The relic with the focus tells its line. */
export function Reliquaries({ relics, isModest }: ReliquariesProps) {
  const count = Math.max(1, relics.length);
  const toRow = Math.ceil(count / Math.ceil(count / MOST_TO_ROW));
  return (
    <div
      class="reliquaries"
      data-crowded={isModest || relics.length > MOST_CASED}
      style={{ '--count': count, '--to-row': toRow }}
    >
      {relics.map((held) => (
        <Reliquary key={held.id} held={held} />
      ))}
    </div>
  );
}
