import { type GearSet, type Item, SLOTS } from '../item';
import { type Equipped, piecesWorn, type Socket, socketsOf } from '../outfit';
import { itemById, SETS } from './items';

/** What is in a socket, if it is of the kind asked for. */
export function itemIn<Kind extends Item['kind']>(
  equipped: Equipped,
  socket: Socket,
  kind: Kind,
): Extract<Item, { kind: Kind }> | undefined {
  const item = itemById(equipped[socket]);
  return item?.kind === kind ? (item as Extract<Item, { kind: Kind }>) : undefined;
}

/** The slots, and the places in whatever is in them. */
export function openSockets(equipped: Equipped): Socket[] {
  return SLOTS.flatMap((slot) => {
    const gear = itemIn(equipped, slot, slot);
    return [slot, ...(gear ? socketsOf(gear) : [])];
  });
}

export function fullSetOf(equipped: Equipped): GearSet | undefined {
  return SETS.find((set) => piecesWorn(set, equipped) === SLOTS.length);
}
