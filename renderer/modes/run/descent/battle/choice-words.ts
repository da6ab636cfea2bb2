// What each of a turn's choices says of itself.

import type { Battle, Choice } from '../../../../../game/run/descent/battle';
import {
  canSpare,
  mendAmount,
  type Obstacle,
  obstacleTo,
  pipCostOf,
} from '../../../../../game/run/descent/rules/choices';
import { dareOf } from '../../../../../game/run/descent/rules/dares';
import { ART_MULTIPLIER } from '../../../../../game/run/descent/rules/turn';

export interface ChoiceWords {
  /** Also the name of its picture. */
  readonly id: Choice | 'spare';
  readonly name: string;
  /** On its window, and below them all while it has the focus. */
  readonly brief: string;
  readonly detail: string;
}

function talkWords(battle: Battle): ChoiceWords {
  const { boss } = battle;
  if (canSpare(battle)) {
    const detail = boss
      ? 'Lower your hand, and end the act in peace.'
      : 'End the battle. It pays fewer Sparks, but offers a keepsake.';
    return { id: 'spare', name: 'Spare', brief: 'End it in peace.', detail };
  }
  const detail = boss
    ? 'Take a dare for the next wave. Pass it, and you can spare in the last phase.'
    : 'Take a dare for the next wave. Pass it, and it can be spared under half health.';
  return { id: 'talk', name: 'Talk', brief: dareOf(battle).goal, detail };
}

const WORDS: Record<Choice, (battle: Battle) => ChoiceWords> = {
  strike: () => ({
    id: 'strike',
    name: 'Strike',
    brief: 'Time a blow.',
    detail: 'Stop the cursor on the gold for a Perfect.',
  }),
  art: ({ art }) => ({
    id: 'art',
    name: 'Art',
    brief: `Deals ${art.multiplier ?? ART_MULTIPLIER}× a strike.`,
    detail: `${art.name}. ${art.twist}`,
  }),
  mend: (battle) => ({
    id: 'mend',
    name: 'Mend',
    brief: `Heal ${mendAmount(battle)}.`,
    detail: 'Heals your wounds, once a battle.',
  }),
  talk: talkWords,
};

const OBSTACLES: Record<Obstacle, (battle: Battle, choice: Choice) => string> = {
  resolve: (battle, choice) => `Needs ${pipCostOf(battle, choice)} Resolve.`,
  mended: () => 'Used in this battle.',
  unhurt: () => 'You are unhurt.',
  unmoved: ({ boss }) => (boss ? 'Not until the last phase.' : 'Not until under half health.'),
};

export function wordsFor(battle: Battle, choice: Choice): ChoiceWords {
  const words = WORDS[choice](battle);
  const obstacle = obstacleTo(battle, choice);
  if (!obstacle) return words;
  const brief = OBSTACLES[obstacle](battle, choice);
  if (obstacle !== 'unmoved') return { ...words, brief };
  return {
    id: 'spare',
    name: 'Spare',
    brief,
    detail: 'You passed the dare, but your foe is too strong to yield.',
  };
}
