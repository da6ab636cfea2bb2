import type { Battle } from '../battle';

export const MAX_PIPS = 4;
export const GRAZES_PER_PIP = 4;
export const MAX_RESOLVE = MAX_PIPS * GRAZES_PER_PIP;

export function pipsOf(resolve: number): number {
  return Math.floor(resolve / GRAZES_PER_PIP);
}

export function gainResolve({ state, events }: Battle, grazes: number): void {
  const before = pipsOf(state.resolve);
  state.resolve = Math.min(MAX_RESOLVE, state.resolve + grazes);
  const pips = pipsOf(state.resolve);
  if (pips > before) events.push({ kind: 'pipFilled', pips });
}

export function gainPips(battle: Battle, pips: number): void {
  gainResolve(battle, pips * GRAZES_PER_PIP);
}
