export interface Cosmetic {
  readonly id: string;
  readonly name: string;
  /** In Shards. The first of each kind is free. */
  readonly cost: number;
}

export interface Skin extends Cosmetic {
  readonly cut: 'diamond' | 'star' | 'hexagon' | 'moon';
  /** Without one, the soul has its faction's. */
  readonly colour?: string;
}

export interface Trail extends Cosmetic {
  readonly mark: 'chips' | 'rings' | 'streaks';
  readonly seconds: number;
  /** Taken in turn. Without them, the trail has the soul's. */
  readonly colours?: readonly string[];
  /** How far each mark drifts, in units. */
  readonly drift?: number;
}

export const SKINS: readonly Skin[] = [
  { id: 'true-soul', name: 'True Soul', cost: 0, cut: 'diamond' },
  { id: 'jade', name: 'Jade', cost: 60, cut: 'diamond', colour: '#6dffc4' },
  { id: 'honeycomb', name: 'Honeycomb', cost: 120, cut: 'hexagon', colour: '#ffb347' },
  { id: 'full-moon', name: 'Full Moon', cost: 200, cut: 'moon', colour: '#b9a8ff' },
  { id: 'north-star', name: 'North Star', cost: 400, cut: 'star', colour: '#ffd35a' },
];

export const TRAILS: readonly Trail[] = [
  { id: 'wake', name: 'Wake', cost: 0, mark: 'chips', seconds: 0.3 },
  { id: 'ripples', name: 'Ripples', cost: 60, mark: 'rings', seconds: 0.45 },
  {
    id: 'embers',
    name: 'Embers',
    cost: 120,
    mark: 'chips',
    seconds: 0.6,
    colours: ['#ffd35a', '#ff6a2b'],
    drift: 0.6,
  },
  { id: 'comet', name: 'Comet', cost: 200, mark: 'streaks', seconds: 0.45, colours: ['#f1eeff'] },
  {
    id: 'prism',
    name: 'Prism',
    cost: 400,
    mark: 'streaks',
    seconds: 0.6,
    colours: ['#ff3d9e', '#ffd35a', '#6dffc4', '#2fe4ff', '#8f72ff'],
  },
];

export const WARDROBE = { skin: SKINS, trail: TRAILS } as const;
export type WardrobeSlot = keyof typeof WARDROBE;
