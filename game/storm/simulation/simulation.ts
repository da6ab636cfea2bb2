import { hashContent, hashData } from '../../core/hash';
import { type Simulation, stampEvents } from '../../core/simulation';
import type { FightEvent } from '../events';
import type { Action, Fight, Fighter, FightSetup } from '../fight';
import { createFight } from './create-fight';
import { stepFight } from './step-fight';

function cloneFighter(fighter: Fighter): Fighter {
  const { action, buffered, bot } = fighter;
  return {
    ...fighter,
    action: action.kind === 'attack' ? { ...action, struck: [...action.struck] } : { ...action },
    buffered: buffered && { ...buffered },
    bot: { ...bot, plan: [...bot.plan] },
  };
}

function cloneFight(fight: Fight): Fight {
  return {
    ...fight,
    random: fight.random.clone(),
    score: { ...fight.score },
    fighters: fight.fighters.map(cloneFighter),
    arrows: fight.arrows.map((arrow) => ({ ...arrow })),
    clouds: fight.clouds.map((cloud) => ({ ...cloud })),
    events: [],
  };
}

function actionData(action: Action) {
  const technique = action.kind === 'attack' && hashContent(action.technique);
  return { ...action, move: hashContent(action.move), technique };
}

/** The arena, the level and the ruleset follow from the setup. */
function hashFight({ setup, arena, level, ruleset, events, fighters, ...rest }: Fight): number {
  return hashData({
    ...rest,
    setup: hashContent(setup),
    fighters: fighters.map((each) => ({
      ...each,
      kit: each.kit.id,
      action: actionData(each.action),
    })),
  });
}

export const STORM_SIMULATION: Simulation<FightSetup, Fight, FightEvent> = {
  rulesVersion: 1,
  create: createFight,
  step(fight, inputs) {
    const events = stepFight(fight, inputs);
    return stampEvents(fight.tick, events);
  },
  clone: cloneFight,
  hash: hashFight,
  result({ phase, winner, setup }) {
    if (phase !== 'over') return null;
    return winner === setup.team ? 'won' : 'lost';
  },
  isUnderWay: ({ phase }) => phase === 'fight',
  isSlowMotion: ({ slowMotionTicks }) => slowMotionTicks > 0,
};
