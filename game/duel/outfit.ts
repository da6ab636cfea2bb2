import { type Gear, type GearSet, type Item, rankOf, SLOTS, type Slot } from './item';

const FITTINGS = ['ability', 'special', 'perk1', 'perk2', 'perk3'] as const;
type Fitting = (typeof FITTINGS)[number];

/** A gear slot, or a place in the piece of gear that is in it. */
export type Socket = Slot | `${Slot}.${Fitting}`;
export type Equipped = Readonly<Partial<Record<Socket, string>>>;

export const SOCKETS: readonly Socket[] = SLOTS.flatMap((slot) => [
  slot,
  ...FITTINGS.map((fitting) => `${slot}.${fitting}` as const),
]);

/** What a fighter takes into a fight. */
export interface Outfit {
  readonly equipped: Equipped;
  /** By item id. */
  readonly levels: Readonly<Record<string, number>>;
}

/** By rarity. */
const PERK_COUNTS = [0, 1, 1, 2, 3];
const SPECIAL_FROM_RANK = 2;

/** The places that one piece of gear has. */
export function socketsOf(gear: Gear): Socket[] {
  const hasMoves = gear.kind === 'weapon' || gear.kind === 'armour';
  const fittings: Fitting[] = [
    'ability',
    ...(hasMoves && rankOf(gear) >= SPECIAL_FROM_RANK ? (['special'] as const) : []),
    ...FITTINGS.slice(2, 2 + PERK_COUNTS[rankOf(gear)]),
  ];
  return fittings.map((fitting) => `${gear.kind}.${fitting}` as const);
}

export function fits(item: Item, socket: Socket): boolean {
  if (item.kind === 'perk') return socket.includes('.perk');
  return socket === ('slot' in item ? `${item.slot}.${item.kind}` : item.kind);
}

export function piecesWorn({ pieces }: GearSet, equipped: Equipped): number {
  return SLOTS.filter((slot) => equipped[slot] === pieces[slot]).length;
}
