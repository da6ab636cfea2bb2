// Bots that hold a player's seat, and touch nothing but their own buttons.

import { NO_INPUT } from '../../../game/core/input-frame';
import { Random } from '../../../game/core/random';
import { goTo, pressing } from '../../../game/storm/bots/steering';
import { think } from '../../../game/storm/bots/think';
import { BUTTON, type Command } from '../../../game/storm/command';
import { LEVELS } from '../../../game/storm/difficulty';
import { gap } from '../../../game/storm/ground';
import type { Fighter, Match } from '../../../game/storm/match';
import { nearestFoe } from '../../../game/storm/rules/fighter';
import { lessonOf, markOf } from '../../../game/storm/rulesets/tutorial';

export type Player = (match: Match, fighter: Fighter) => Command;

const KEEN = { ...LEVELS.hard, answers: 1, parries: 0.8 };

/** A keen computer player, thinking on copies so that the match itself is left alone. */
export function veteran(seed: number): Player {
  const random = new Random(seed);
  const minds = new Map<Fighter, Pick<Fighter, 'mind' | 'targetId'>>();
  return (match, fighter) => {
    const self = { ...fighter, ...(minds.get(fighter) ?? { mind: structuredClone(fighter.mind) }) };
    const fighters = match.fighters.map((each) => (each === fighter ? self : each));
    const command = think({ ...match, fighters, random, level: KEEN }, self);
    minds.set(fighter, { mind: self.mind, targetId: self.targetId });
    return command;
  };
}

/** Walks up, and presses a button ten times a second. */
export function masher(button: number = BUTTON.light): Player {
  return (match, fighter) => {
    const foe = nearestFoe(match, fighter);
    const approach = foe && gap(fighter, foe) > 2 ? goTo(match, fighter, foe) : NO_INPUT;
    return match.tick % 6 === 0 ? pressing(button, approach) : approach;
  };
}

function ticksToBlow(match: Match, pupil: Fighter): number {
  const action = nearestFoe(match, pupil)?.action;
  return action?.kind === 'attack' ? action.move.startUp - action.tick : Infinity;
}

const STUDIES: Record<string, Player> = {
  Walk: (match, pupil) => goTo(match, pupil, markOf(match) ?? pupil),
  Cut: masher(),
  'Cut hard': masher(BUTTON.heavy),
  Block: () => ({ ...NO_INPUT, held: BUTTON.block }),
  Parry: (match, pupil) => (ticksToBlow(match, pupil) === 6 ? pressing(BUTTON.block) : NO_INPUT),
  Dodge: (match, pupil) => (ticksToBlow(match, pupil) === 6 ? pressing(BUTTON.dodge) : NO_INPUT),
  'Change stance': ({ tick }) => (tick % 50 === 0 ? pressing(BUTTON.ability) : NO_INPUT),
  'Ghost Mode': (match, pupil) =>
    pupil.ghost > 0
      ? masher()(match, pupil)
      : match.tick % 20 === 0
        ? pressing(BUTTON.block | BUTTON.ability)
        : NO_INPUT,
};

/** Does as each lesson says. */
export const pupil: Player = (match, fighter) =>
  match.phase === 'fight' ? STUDIES[lessonOf(match).title](match, fighter) : NO_INPUT;
