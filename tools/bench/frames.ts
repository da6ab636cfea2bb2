import { RUN_SIMULATION } from '../../game/run/simulation/simulation';
import { fightOf, probe } from '../drive/game-page';
import type { Measurement } from '../support/report';
import { measureDrawCost, measureFight, measureScript } from './instrument/instrument';
import { measureRollback } from './instrument/rollback';
import { RUN, RUN_CROWDED } from './instrument/scenarios';
import { call, inFight } from './instrument/session';

/** 15% over the cost that is documented. */
const MOST_QUADS = { plain: 2.2, crowded: 5.7 };

function countBulletDrawCalls(): Promise<Measurement> {
  return inFight(RUN_CROWDED, 'low', async (page) => {
    const look = async () => ({
      bullets: (await fightOf(page)).state.bullets.count,
      calls: (await probe(page)).drawCalls,
    });
    await call(page, 'begin', RUN_CROWDED.habits);
    await call(page, 'skip', 10);
    const none = await look();
    await call(page, 'skip', RUN_CROWDED.settlingFrames);
    const many = await look();
    if (none.bullets > 0 || many.bullets < 2000)
      throw new Error(`The wave has ${many.bullets} bullets`);
    return {
      name: 'Draw calls for 2,000 bullets',
      value: many.calls - none.calls,
      atMost: 1,
      detail: `${none.calls} with none, ${many.calls} with ${many.bullets}`,
    };
  });
}

export async function measureFrames(): Promise<Measurement[]> {
  return [
    ...(await measureFight(RUN, MOST_QUADS.plain)),
    measureRollback(RUN.name, RUN_SIMULATION, 'mercybreaker'),
    ...(await measureScript(RUN_CROWDED)),
    ...(await measureDrawCost(RUN_CROWDED, MOST_QUADS.crowded)),
    await countBulletDrawCalls(),
  ];
}
