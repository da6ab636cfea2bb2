import type { ActId } from '../../../../../game/run/descent/act';

/** How the screens between an act's battles speak and shine. `descent.css` has their palettes. */
interface ActDress {
  /** On its title card. */
  readonly motto: string;
  /** The colour of the specks in its air. */
  readonly motes: string;
  /** What its map calls the landings that hold no foe. */
  readonly landings: Readonly<Record<'event' | 'shop' | 'rest', string>>;
  readonly shopName: string;
  readonly restName: string;
  /** The Pedlar's greeting that suits only this place. */
  readonly welcome: string;
}

export const ACT_DRESS: Record<ActId, ActDress> = {
  ossuary: {
    motto: 'Somewhere below, someone is still playing.',
    motes: '#3ff0c0',
    landings: { event: 'A door ajar', shop: 'The pedlar’s stall', rest: 'A green fire' },
    shopName: 'The Spare Rib',
    restName: 'The Quiet Chapel',
    welcome: 'Mind the ribs. The landlord is ticklish.',
  },
  playground: {
    motto: 'It is five to six, and nobody has been fetched.',
    motes: '#ffb070',
    landings: { event: 'Somebody’s den', shop: 'The pedlar’s barrow', rest: 'A blanket fort' },
    shopName: 'The Tuck Shop',
    restName: 'The Blanket Fort',
    welcome: 'I close at six, dear. So do take your time.',
  },
  seam: {
    motto: 'Four worlds, and one thread between them.',
    motes: '#ffd35a',
    landings: { event: 'A loose flap', shop: 'The pedlar’s workbox', rest: 'A soft place' },
    shopName: 'Odds and Ends',
    restName: 'The Cat’s Cradle',
    welcome: 'Last shop before the end of everything. Do not pull that.',
  },
};
