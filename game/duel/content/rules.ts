import type { Rule } from '../matchup';

export const RULES = {
  kicksOnly: {
    name: 'Kicks only',
    text: 'Neither of you may do anything but kick.',
    buttons: ['kick'],
  },
  noJumping: {
    name: 'No jumping',
    text: 'Neither of you may leave the floor.',
    forbidsJumping: true,
  },
  draining: {
    name: 'Draining health',
    text: 'Your health runs out by itself.',
    drainPerSecond: 0.8,
  },
  darkness: { name: 'Darkness', text: 'The light comes and goes.', isDark: true },
  headHits: { name: 'Head hits only', text: 'Nothing else does any damage.', needsHeadHits: true },
  gauntlet: {
    name: 'Gauntlet',
    text: 'Three foes, one life, and 25% of your health back after each.',
    restoredBetweenFoes: 25,
  },
} satisfies Record<string, Rule>;
