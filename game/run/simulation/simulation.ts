import { hashContent, hashData } from '../../core/hash';
import { NO_INPUT } from '../../core/input-frame';
import { type Simulation, stampEvents } from '../../core/simulation';
import { type BulletField, COLUMNS } from '../bullet-field';
import type { FightEvent } from '../events';
import type { Combat, Fight } from '../fight';
import type { FightSetup } from '../fight-setup';
import { stepFight } from '../rules/step-fight';
import { cloneFight } from './clone';
import { createFight } from './create-fight';

function bulletData(bullets: BulletField) {
  const { count, pace, nextId, threads, motions, emitter } = bullets;
  return {
    pace,
    nextId,
    columns: COLUMNS.map((name) => bullets.column(name)),
    threads: threads
      .slice(0, count)
      .map((thread, index) => thread && [thread.describe(), motions.row(index)]),
    emitter: emitter && {
      ...emitter,
      motions: emitter.motions.row(0),
      thread: emitter.thread?.describe(),
      fault: emitter.fault !== null,
    },
  };
}

export function hashCombat({ setup, state }: Pick<Combat, 'setup' | 'state'>): number {
  return hashData({ ...state, setup: hashContent(setup), bullets: bulletData(state.bullets) });
}

export const RUN_SIMULATION: Simulation<FightSetup, Fight, FightEvent> = {
  rulesVersion: 1,
  create: createFight,
  step(fight, [input = NO_INPUT]) {
    const events = stepFight(fight, input);
    return stampEvents(fight.state.tick, events);
  },
  clone: cloneFight,
  hash: hashCombat,
  result: ({ state: { step } }) => (step.kind === 'won' || step.kind === 'lost' ? step.kind : null),
  isUnderWay: ({ state: { step } }) => !['intro', 'won', 'lost'].includes(step.kind),
  isSlowMotion: () => false,
};
