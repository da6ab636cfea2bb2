import { DUEL_SIMULATION } from '../../game/duel/simulation/simulation';
import type { Measurement } from '../support/report';
import { measureFight } from './instrument/instrument';
import { measureRollback } from './instrument/rollback';
import { DUEL } from './instrument/scenarios';

/** 15% over the cost that is documented. */
const MOST_QUADS = 4.1;

export async function measureDuel(): Promise<Measurement[]> {
  return [
    ...(await measureFight(DUEL, MOST_QUADS)),
    measureRollback(DUEL.name, DUEL_SIMULATION, 'duel/orrery-7'),
  ];
}
