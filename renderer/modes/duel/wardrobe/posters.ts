import type { Equipped } from '../../../../game/duel/outfit';

/** Who stands on the pages that are open to anyone. None of them is a player's fighter. */
export const POSTER_FIGHTERS = {
  landing: { weapon: 'comets-tail', armour: 'floodtide', helm: 'brow-cloth' },
  'sign-up': { weapon: 'meridian', armour: 'buttress', helm: 'moon-crest' },
  login: { weapon: 'low-moon', armour: 'wardens-plate', helm: 'ox-horns' },
} satisfies Record<string, Equipped>;
