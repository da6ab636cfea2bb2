// What the modes have in common.

import { QUARTER_TURN } from '../../core/maths';
import { toTicks } from '../../core/time';
import { kitById } from '../content/roster';
import type { Entry, Fight, Team } from '../fight';
import { isFighting, perform, spawn } from '../rules/fighter';
import { endGhost } from '../rules/ghost';

export const INTRO_TICKS = toTicks(1.8);
export const LULL_TICKS = toTicks(3);
const LAST_BLOW_SLOW_TICKS = 10;
const AFTERMATH_TICKS = toTicks(2.2);
const SALUTE_TICKS = toTicks(1);
/** Where a team's first, second, third and fourth stand: behind its front, and to the south. */
const FORMATION = [
  [0, 0.6],
  [1.4, -1.7],
  [1.8, 2.6],
  [3.4, -0.2],
] as const;

const TEAM_RANKS = {
  hero: { picked: 'hero', firstFoe: 'officer' },
  soldier: { picked: 'champion', firstFoe: 'captain' },
} as const;

export function enterPhase(fight: Fight, phase: Fight['phase']): void {
  fight.phase = phase;
  fight.phaseTick = 0;
  fight.events.push({ kind: phase });
}

/** The first player's team starts in the west, on the left of the screen. */
export function lineUp(
  fight: Fight,
  entries: readonly Entry[],
  team: Team,
  metres: number,
  role: 'picked' | 'firstFoe' = 'picked',
): void {
  const side = team === fight.setup.team ? -1 : 1;
  for (const [index, { kitId, seat }] of entries.entries()) {
    const kit = kitById(kitId);
    const [behind, z] = FORMATION[index % FORMATION.length];
    const rank = TEAM_RANKS[kit.rank === 'soldier' ? 'soldier' : 'hero'][role];
    spawn(fight, {
      kit,
      team,
      seat,
      rank,
      x: side * (metres + behind),
      z,
      yaw: -side * QUARTER_TURN,
    });
  }
}

export function stands({ fighters }: Fight, team: Team): boolean {
  return fighters.some(
    (fighter) => fighter.team === team && fighter.hp > 0 && fighter.rank !== 'double',
  );
}

export function clearHazards(fight: Fight): void {
  fight.arrows = [];
  fight.clouds = [];
  for (const fighter of fight.fighters) fighter.poison = 0;
}

export function decide(fight: Fight, winner: Team, phase: 'lull' | 'over'): void {
  fight.winner = winner;
  if (phase === 'over') fight.slowMotionTicks = LAST_BLOW_SLOW_TICKS;
  clearHazards(fight);
  for (const fighter of fight.fighters) endGhost(fight, fighter);
  enterPhase(fight, phase);
}

/** The last blow is left to sink in before the way on is offered. */
export function hasEnded({ phase, phaseTick }: Fight): boolean {
  return phase === 'over' && phaseTick >= AFTERMATH_TICKS;
}

export function celebrate({ fighters, phaseTick }: Fight): void {
  for (const fighter of fighters) {
    if (phaseTick > SALUTE_TICKS && isFighting(fighter) && fighter.action.kind === 'free')
      perform(fighter, 'pose', 'salute');
  }
}
