import { useLayoutEffect, useRef } from 'preact/hooks';
import { openSockets } from '../../../../game/duel/content/equipped';
import { itemById } from '../../../../game/duel/content/items';
import { type Item, rankOf } from '../../../../game/duel/item';
import type { Socket } from '../../../../game/duel/outfit';
import { type Career, levelOf } from '../../../../game/duel/progress/career';
import { Crescent, Glyph, glyphOf } from '../parts/glyph';
import { Option } from '../parts/option';
import { type Choice, candidatesFor, slotOf, socketNameOf } from './armoury';

interface SocketsProps {
  career: Career;
  socket: Socket;
  onChoose(socket: Socket): void;
  onConfirm(): void;
}

/** A slot, and the places in the gear that is in it. */
export function Sockets({
  career: { equipped },
  socket: chosen,
  onChoose,
  onConfirm,
}: SocketsProps) {
  const sockets = openSockets(equipped).filter((each) => slotOf(each) === slotOf(chosen));
  return (
    <div class="duel-sockets" role="listbox" aria-label="Sockets">
      {sockets.map((socket) => {
        const item = itemById(equipped[socket]);
        return (
          <Option
            key={socket}
            class="duel-tab"
            label={`${socketNameOf(socket)}: ${item?.name ?? 'empty'}`}
            isChosen={socket === chosen}
            onChoose={() => onChoose(socket)}
            onConfirm={onConfirm}
          >
            <Glyph name={item ? glyphOf(item) : 'plus'} />
            {socketNameOf(socket)}
            <Crescent />
          </Option>
        );
      })}
    </div>
  );
}

function Rarity({ item }: { item: Item }) {
  return (
    <span
      class="duel-rarity"
      role="img"
      aria-label={item.rarity}
      style={{ '--pips': rankOf(item) + 1 }}
    />
  );
}

function stateOf(career: Career, item: Item): string {
  const level = levelOf(career, item);
  if (level === 0) return 'Not forged';
  return Object.values(career.equipped).includes(item.id) ? `Worn · ${level}` : `Level ${level}`;
}

/** Scrolls the rack alone: the page must stay where it is. */
function bringIntoView(rack: HTMLElement | null): void {
  const chosen = rack?.querySelector<HTMLElement>('[aria-selected="true"]');
  if (!rack || !chosen || rack.contains(document.activeElement)) return;
  rack.scrollTop = chosen.offsetTop - (rack.clientHeight - chosen.offsetHeight) / 2;
  rack.scrollLeft = chosen.offsetLeft - (rack.clientWidth - chosen.offsetWidth) / 2;
}

interface RackProps {
  /** Null until it has loaded. */
  career: Career | null;
  choice: Choice;
  onChoose(choice: Choice): void;
  onConfirm(): void;
}

/** Everything that fits the chosen socket, owned or not. */
export function Rack({ career, choice: { socket, item: chosen }, onChoose, onConfirm }: RackProps) {
  const rack = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bringIntoView(rack.current), [chosen, career]);
  return (
    <div ref={rack} class="duel-rack" role="listbox" aria-label="Items" data-list>
      {career &&
        candidatesFor(career, socket).map((item) => (
          <Option
            key={item.id}
            class={`duel-rimmed ${levelOf(career, item) > 0 ? 'owned' : ''}`}
            isChosen={item === chosen}
            onChoose={() => onChoose({ socket, item })}
            onConfirm={onConfirm}
          >
            <Glyph name={glyphOf(item)} />
            <b>{item.name}</b>{' '}
            <small>
              {stateOf(career, item)} <Rarity item={item} />
            </small>
          </Option>
        ))}
    </div>
  );
}
