import './sets.css';
import { itemIn } from '../../../../game/duel/content/equipped';
import { SETS } from '../../../../game/duel/content/items';
import { type GearSet, SLOTS } from '../../../../game/duel/item';
import { piecesWorn } from '../../../../game/duel/outfit';
import { type Career, levelOf } from '../../../../game/duel/progress/career';
import { Glyph, glyphOf } from '../parts/glyph';
import { Section } from '../parts/section';
import type { Choice } from './armoury';

interface SetsProps {
  career: Career;
  onShow(piece: Choice): void;
}

function SetCard({ set, career, onShow }: SetsProps & { set: GearSet }) {
  const worn = piecesWorn(set, career.equipped);
  return (
    <li class="duel-set duel-panel duel-rimmed">
      <h3>{set.name}</h3>
      <p class="duel-eyebrow">
        {worn === SLOTS.length ? 'Bonus in force' : `${worn} of ${SLOTS.length} worn`}
      </p>
      <p class="duel-muted">{set.text}</p>
      <div>
        {SLOTS.flatMap((slot) => itemIn(set.pieces, slot, slot) ?? []).map((item) => {
          const isWorn = career.equipped[item.kind] === item.id;
          const owning = levelOf(career, item) > 0 ? 'owned' : 'unforged';
          return (
            <button
              key={item.id}
              type="button"
              class={isWorn ? 'worn' : owning}
              aria-label={`${item.name}, ${isWorn ? 'worn' : owning}`}
              onClick={() => onShow({ socket: item.kind, item })}
            >
              <Glyph name={glyphOf(item)} /> {item.name}
            </button>
          );
        })}
      </div>
    </li>
  );
}

export function Sets(props: SetsProps) {
  return (
    <Section
      tone="surface"
      eyebrow="Four pieces, one purpose"
      title="Sets"
      lead={<p class="duel-muted">Wear all four pieces of a set, and its bonus is yours.</p>}
    >
      <ul class="duel-sets">
        {SETS.map((set) => (
          <SetCard key={set.name} set={set} {...props} />
        ))}
      </ul>
    </Section>
  );
}
