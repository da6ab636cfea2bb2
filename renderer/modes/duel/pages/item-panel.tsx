import './item-panel.css';
import { SETS } from '../../../../game/duel/content/items';
import { type Item, LEVEL_LIMIT, SLOTS } from '../../../../game/duel/item';
import { piecesWorn } from '../../../../game/duel/outfit';
import {
  type Career,
  costOf,
  equip,
  levelOf,
  upgradeRefusal,
} from '../../../../game/duel/progress/career';
import { factsOf } from '../../../../game/duel/progress/item-facts';
import { isUncertain } from '../client/ask';
import type { Session } from '../client/session';
import type { Request } from '../client/use-request';
import { Alert } from '../parts/alert';
import { Glyph, glyphOf } from '../parts/glyph';
import { Notches } from '../parts/notches';
import { type Choice, pedigreeOf, removalNoteOf, schoolNoteOf } from './armoury';

/** Each number now, and what the next level makes of it. */
function Facts({ item, level }: { item: Item; level: number }) {
  const now = factsOf(item, Math.max(1, level));
  const next = factsOf(item, Math.min(LEVEL_LIMIT, level + 1));
  return (
    <dl class="duel-facts">
      {now.map(({ label, value }, place) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value}
            {next[place].value !== value && (
              <ins title="At the next level">
                <Glyph name="onward" /> {next[place].value}
              </ins>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Details({ career, item }: { career: Career; item: Item }) {
  const level = levelOf(career, item);
  const school = schoolNoteOf(item);
  const set = SETS.find(({ pieces }) => Object.values(pieces).includes(item.id));
  return (
    <>
      <header>
        <p class="duel-eyebrow">{pedigreeOf(item)}</p>
        <h2>{item.name}</h2>
      </header>
      <div class="duel-level">
        <div>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            <circle r="40" />
            <Notches level={level} radius={46} from={-135} to={135} />
          </svg>
          <Glyph name={glyphOf(item)} />
        </div>
        <p class="duel-eyebrow">{level > 0 ? `Level ${level} of ${LEVEL_LIMIT}` : 'Not forged'}</p>
      </div>
      <p>{item.text}</p>
      {school && <small>{school}</small>}
      {set && (
        <small>
          Part of {set.name}: {piecesWorn(set, career.equipped)} of {SLOTS.length} worn.
        </small>
      )}
      <Facts item={item} level={level} />
    </>
  );
}

interface AccountAction {
  readonly label: string;
  /** Null when it cannot be done. */
  readonly run: (() => ReturnType<Session['equip']>) | null;
}

function wearing(session: Session, career: Career, { socket, item }: Choice): AccountAction {
  const isWorn = career.equipped[socket] === item.id;
  const itemId = isWorn ? null : item.id;
  if ('career' in equip(career, socket, itemId))
    return { label: isWorn ? 'Take off' : 'Equip', run: () => session.equip(socket, itemId) };
  return { label: isWorn ? 'Equipped' : 'Equip', run: null };
}

function raising(session: Session, career: Career, item: Item): AccountAction {
  const level = levelOf(career, item) + 1;
  if (level > LEVEL_LIMIT) return { label: 'Mastered', run: null };
  const label = `${level === 1 ? 'Forge' : 'Upgrade'} · ${costOf(item, level)} Marks`;
  return {
    label,
    run: upgradeRefusal(career, item) ? null : () => session.upgrade(item.id, level),
  };
}

const UNCERTAIN = 'If that went through after all, it will show here.';

const NOT_LOADED: readonly AccountAction[] = [
  { label: 'Equip', run: null },
  { label: 'Upgrade', run: null },
];

interface ItemPanelProps {
  session: Session;
  choice: Choice;
  request: Request;
}

export function ItemPanel({ session, choice, request: { isBusy, failure, send } }: ItemPanelProps) {
  const career = session.fighter.value;
  const { item } = choice;
  const deeds = career
    ? [wearing(session, career, choice), raising(session, career, item)]
    : NOT_LOADED;
  const primary = deeds.find(({ label, run }) => run && label !== 'Take off');
  const waiting = session.trouble.value ? 'Your gear could not be loaded.' : 'Fetching your gear…';
  return (
    <article class="duel-item duel-panel" aria-label="Details">
      {career ? <Details career={career} item={item} /> : <p>{waiting}</p>}
      <div class="duel-actions">
        {deeds.map((action, place) => (
          <button
            key={place}
            type="button"
            class={action === primary ? 'duel-button primary' : 'duel-button'}
            data-quick={action.label === 'Equip'}
            aria-disabled={!action.run}
            aria-busy={isBusy || undefined}
            onClick={() => action.run && send(action.run)}
          >
            {action.label}
          </button>
        ))}
      </div>
      {failure ? (
        <Alert>
          {failure.message} {isUncertain(failure) ? UNCERTAIN : 'Nothing was changed.'}
        </Alert>
      ) : (
        <small class="duel-why" role="status">
          {career && [removalNoteOf(career, choice), upgradeRefusal(career, item)].join(' ')}
        </small>
      )}
    </article>
  );
}
