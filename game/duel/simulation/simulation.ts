import { hashContent, hashData } from '../../core/hash';
import { NO_INPUT } from '../../core/input-frame';
import { type Simulation, stampEvents } from '../../core/simulation';
import type { FightEvent } from '../events';
import { type BotState, type Fight, type Fighter, type FightSetup, RULES_VERSION } from '../fight';
import { createFight } from './create-fight';
import { stepFight } from './step-fight';

function cloneFighter(fighter: Fighter): Fighter {
  const { action, press, abilityCooldowns, effects } = fighter;
  return {
    ...fighter,
    action: { ...action },
    press: press && { ...press },
    abilityCooldowns: { ...abilityCooldowns },
    effects: effects.map((effect) => ({ ...effect })),
  };
}

function cloneBot(bot: BotState): BotState {
  const { random, sightings, habits } = bot;
  return { ...bot, random: random.clone(), sightings: [...sightings], habits: { ...habits } };
}

function cloneFight(fight: Fight): Fight {
  const { random, rounds, fighters, bot, projectiles } = fight;
  return {
    ...fight,
    random: random.clone(),
    rounds: [...rounds],
    fighters: [cloneFighter(fighters[0]), cloneFighter(fighters[1])],
    bot: cloneBot(bot),
    projectiles: projectiles.map((each) => ({ ...each, velocity: { ...each.velocity } })),
    events: [],
  };
}

function fighterData({ kit, action, effects, ...rest }: Fighter) {
  const string = action.kind === 'attack' && {
    technique: hashContent(action.technique),
    sequel: hashContent(action.sequel),
  };
  return {
    ...rest,
    kit: hashContent(kit.outfit),
    action: { ...action, ...string, move: hashContent(action.move) },
    effects: effects.map(({ perk, ticks }) => [perk.id, ticks]),
  };
}

function hashFight({ matchup, events, fighters, bot, projectiles, ...rest }: Fight): number {
  return hashData({
    ...rest,
    matchup: matchup.id,
    fighters: fighters.map(fighterData),
    bot: {
      ...bot,
      sightings: bot.sightings.map(hashContent),
      habits: hashContent({ ...bot.habits }),
    },
    projectiles: projectiles.map((each) => ({
      ...each,
      missile: hashContent(each.missile),
      technique: hashContent(each.technique),
    })),
  });
}

export const DUEL_SIMULATION: Simulation<FightSetup, Fight, FightEvent> = {
  rulesVersion: RULES_VERSION,
  create: createFight,
  step(fight, [input = NO_INPUT]) {
    const events = stepFight(fight, input);
    return stampEvents(fight.tick, events);
  },
  clone: cloneFight,
  hash: hashFight,
  result: ({ outcome }) => outcome,
  isUnderWay: ({ phase }) => phase === 'fight',
  isSlowMotion: ({ slowMotionTicks }) => slowMotionTicks > 0,
};
