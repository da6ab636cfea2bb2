// Bots that hold a player's seat, and touch nothing but their own buttons.

import type { InputFrame } from '../../../game/core/input-frame';
import { NO_INPUT } from '../../../game/core/input-frame';
import { Random } from '../../../game/core/random';
import { goTo, pressing } from '../../../game/storm/bots/steering';
import { think } from '../../../game/storm/bots/think';
import { LEVELS } from '../../../game/storm/difficulty';
import type { Fight, Fighter } from '../../../game/storm/fight';
import { gap } from '../../../game/storm/ground';
import { BUTTON } from '../../../game/storm/input';
import { nearestFoe } from '../../../game/storm/rules/fighter';
import { lessonOf, markOf } from '../../../game/storm/rulesets/tutorial';

export type Player = (fight: Fight, fighter: Fighter) => InputFrame;

const KEEN = { ...LEVELS.hard, answers: 1, parries: 0.8 };

/** A keen computer player, thinking on copies so that the fight itself is left alone. */
export function veteran(seed: number): Player {
  const random = new Random(seed);
  const bots = new Map<Fighter, Pick<Fighter, 'bot' | 'targetId'>>();
  return (fight, fighter) => {
    const self = { ...fighter, ...(bots.get(fighter) ?? { bot: structuredClone(fighter.bot) }) };
    const fighters = fight.fighters.map((each) => (each === fighter ? self : each));
    const input = think({ ...fight, fighters, random, level: KEEN }, self);
    bots.set(fighter, { bot: self.bot, targetId: self.targetId });
    return input;
  };
}

/** Walks up, and presses a button ten times a second. */
export function masher(button: number = BUTTON.light): Player {
  return (fight, fighter) => {
    const foe = nearestFoe(fight, fighter);
    const approach = foe && gap(fighter, foe) > 2 ? goTo(fight, fighter, foe) : NO_INPUT;
    return fight.tick % 6 === 0 ? pressing(button, approach) : approach;
  };
}

function ticksToBlow(fight: Fight, pupil: Fighter): number {
  const action = nearestFoe(fight, pupil)?.action;
  return action?.kind === 'attack' ? action.move.startUp - action.tick : Infinity;
}

const STUDIES: Record<string, Player> = {
  Walk: (fight, pupil) => goTo(fight, pupil, markOf(fight) ?? pupil),
  Cut: masher(),
  'Cut hard': masher(BUTTON.heavy),
  Block: () => ({ ...NO_INPUT, held: BUTTON.block }),
  Parry: (fight, pupil) => (ticksToBlow(fight, pupil) === 6 ? pressing(BUTTON.block) : NO_INPUT),
  Dodge: (fight, pupil) => (ticksToBlow(fight, pupil) === 6 ? pressing(BUTTON.dodge) : NO_INPUT),
  'Change stance': ({ tick }) => (tick % 50 === 0 ? pressing(BUTTON.ability) : NO_INPUT),
  'Ghost Mode': (fight, pupil) =>
    pupil.ghost > 0
      ? masher()(fight, pupil)
      : fight.tick % 20 === 0
        ? pressing(BUTTON.block | BUTTON.ability)
        : NO_INPUT,
};

/** Does as each lesson says. */
export const pupil: Player = (fight, fighter) =>
  fight.phase === 'fight' ? STUDIES[lessonOf(fight).title](fight, fighter) : NO_INPUT;
