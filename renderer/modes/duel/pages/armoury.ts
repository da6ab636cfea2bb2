// What the Loadout offers for each socket, and what it calls things.

import { openSockets } from '../../../../game/duel/content/equipped';
import { ITEMS, itemById } from '../../../../game/duel/content/items';
import { type Item, rankOf, SLOTS, type Slot } from '../../../../game/duel/item';
import { fits, type Socket } from '../../../../game/duel/outfit';
import { type Career, equip, levelOf } from '../../../../game/duel/progress/career';
import { SCHOOLS } from '../../../../game/duel/progress/item-facts';

/** A socket, and the item that is being looked at for it. */
export interface Choice {
  readonly socket: Socket;
  readonly item: Item;
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

export function slotOf(socket: Socket): Slot {
  return SLOTS.find((slot) => socket.startsWith(slot)) ?? 'weapon';
}

export function socketNameOf(socket: Socket): string {
  return capitalised(socket.replace(/^.*\./, '').replace(/\d/, ' $&'));
}

/** What is owned comes first, and then the plainest. */
export function candidatesFor(career: Career, socket: Socket): Item[] {
  const isUnowned = (item: Item) => Number(levelOf(career, item) === 0);
  return ITEMS.filter((item) => fits(item, socket)).sort(
    (a, b) => isUnowned(a) - isUnowned(b) || rankOf(a) - rankOf(b),
  );
}

function spareFor(career: Career, socket: Socket): Item | undefined {
  const worn = Object.values(career.equipped);
  return candidatesFor(career, socket).find(
    (item) => levelOf(career, item) > 0 && !worn.includes(item.id),
  );
}

export function choiceAt(career: Career, socket: Socket): Choice {
  const item = itemById(career.equipped[socket]) ?? spareFor(career, socket);
  return { socket, item: item ?? candidatesFor(career, socket)[0] };
}

/** Empty, while the fighter owns something that would fit. */
function isInviting(career: Career, socket: Socket): boolean {
  return !career.equipped[socket] && spareFor(career, socket) !== undefined;
}

export function firstChoice(career: Career): Choice {
  const inviting = openSockets(career.equipped).find((socket) => isInviting(career, socket));
  return choiceAt(career, inviting ?? 'weapon');
}

/** What else comes off if the chosen item is put on or taken off, said before it happens. */
export function removalNoteOf(career: Career, { socket, item }: Choice): string | null {
  const isWorn = career.equipped[socket] === item.id;
  const change = equip(career, socket, isWorn ? null : item.id);
  if ('refusal' in change) return null;
  const after = Object.values(change.career.equipped);
  const lost = Object.entries(career.equipped)
    .filter(([place, id]) => place !== socket && !after.includes(id))
    .flatMap(([, id]) => itemById(id)?.name ?? []);
  if (lost.length === 0) return null;
  const names = new Intl.ListFormat('en').format(lost);
  return isWorn
    ? `Taking it off also takes out ${names}.`
    : `It has no place for ${names}, which you keep.`;
}

export function schoolNoteOf(item: Item): string | null {
  if (item.kind === 'armour') return `Its kicks and punches are ${SCHOOLS[item.school].name}’s.`;
  if (item.kind !== 'weapon') return null;
  const { name, text } = SCHOOLS[item.class.school];
  return `${name} school. ${text}`;
}

export function pedigreeOf(item: Item): string {
  return `${capitalised(item.rarity)} ${item.kind === 'weapon' ? item.class.name : item.kind}`;
}
