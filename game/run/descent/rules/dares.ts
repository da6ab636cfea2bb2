import type { Battle } from '../battle';
import type { Dare } from '../dare';
import { gainPips } from './resolve';

/** A soul that is shifted, or penned in, cannot be asked to go anywhere. */
function dareIndexFor({ repertoire, state, setup, foe, boss }: Battle): 0 | 1 {
  if (boss) return 0;
  const pattern = repertoire[state.nextWave];
  const isBusy = pattern.id === setup.strayId || foe.busyWaves?.some(({ id }) => id === pattern.id);
  return pattern.shift || pattern.arena || isBusy ? 1 : 0;
}

/** The dare that has been set, or else the one that Talk would bring. */
export function dareOf(battle: Battle): Dare {
  return battle.dares[battle.state.dare?.index ?? dareIndexFor(battle)];
}

export function setDare(battle: Battle): void {
  const { state, boss, repertoire, events } = battle;
  if (boss) state.nextWave = repertoire.indexOf(boss.dareMovement);
  state.dare = {
    index: dareIndexFor(battle),
    x: 0,
    y: 0,
    radius: 0,
    count: 0,
    slack: dareOf(battle).patience,
    untilCount: Infinity,
    hasFailed: false,
  };
  events.push({ kind: 'dareSet' });
}

function fail({ state, events }: Battle): void {
  if (!state.dare || state.dare.hasFailed) return;
  state.dare.hasFailed = true;
  events.push({ kind: 'dareFailed' });
}

export function judgeDare(battle: Battle): void {
  const { dare } = battle.state;
  if (!dare || dare.hasFailed) return;
  dareOf(battle).judge(battle, dare);
  if (dare.slack < 0) fail(battle);
}

/** At the end of its wave. Passing also fills a pip, so that the turn is not wholly lost. */
export function settleDare(battle: Battle): void {
  const { state, events } = battle;
  if (!state.dare) return;
  if (state.dare.count < dareOf(battle).needed) fail(battle);
  if (!state.dare.hasFailed) {
    state.hasPassedDare = true;
    events.push({ kind: 'darePassed' });
    gainPips(battle, 1);
  }
  state.dare = null;
}
