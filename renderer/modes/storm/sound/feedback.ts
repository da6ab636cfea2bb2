import type { FightEvent } from '../../../../game/storm/events';
import type { Fight } from '../../../../game/storm/fight';
import { fighterById, involvesPerson, seatOf } from '../../../../game/storm/rules/fighter';
import type { Cue } from '../../../engine/audio/cue';
import type { Rumble } from '../../../engine/fight/presenter';
import { STORM_CUES } from './cues';

const CUES: Partial<Record<FightEvent['kind'], Cue>> = {
  blocked: STORM_CUES.block,
  guardBroken: STORM_CUES.guardBreak,
  glinted: STORM_CUES.glint,
  dodged: STORM_CUES.dodge,
  drew: STORM_CUES.draw,
  loosed: STORM_CUES.loose,
  changedForm: STORM_CUES.stance,
  smoked: STORM_CUES.smoke,
  shock: STORM_CUES.shock,
  poisoned: STORM_CUES.poison,
  ghostBegan: STORM_CUES.ghost,
  roared: STORM_CUES.gong,
  intro: STORM_CUES.gong,
  fight: STORM_CUES.drums,
  tookOver: STORM_CUES.drums,
  learnt: STORM_CUES.learnt,
};

/** In a crowd, the voices are kept for what concerns a player. */
function isOverheard(fight: Fight, event: FightEvent): boolean {
  if (
    event.kind !== 'swung' &&
    event.kind !== 'dodged' &&
    event.kind !== 'drew' &&
    event.kind !== 'glinted'
  )
    return false;
  const { seat = null, targetId = null } = fighterById(fight, event.fighterId) ?? {};
  return seat === null && (targetId === null || seatOf(fight, targetId) === null);
}

export function cueFor(fight: Fight, event: FightEvent): Cue | undefined {
  if (isOverheard(fight, event)) return undefined;
  switch (event.kind) {
    case 'swung':
      return event.force === 'light' ? STORM_CUES.swing : STORM_CUES.heavySwing;
    case 'hit':
      return event.force === 'light' && !event.kills ? STORM_CUES.hit : STORM_CUES.heavyHit;
    case 'parried':
      return involvesPerson(fight, event) ? STORM_CUES.parry : STORM_CUES.block;
    case 'over':
      return fight.fighters.some(({ seat, team }) => seat !== null && team === fight.winner)
        ? STORM_CUES.victory
        : STORM_CUES.defeat;
    default:
      return CUES[event.kind];
  }
}

export function rumblesFor(fight: Fight, event: FightEvent): Rumble[] {
  const rumble = (id: number, strength: number, milliseconds: number) => ({
    seat: seatOf(fight, id),
    strength,
    milliseconds,
  });
  switch (event.kind) {
    case 'hit':
      return [
        rumble(event.victimId, 0.9, 170),
        rumble(event.attackerId, event.force === 'light' ? 0.35 : 0.6, 70),
      ];
    case 'blocked':
    case 'parried':
    case 'guardBroken':
      return [rumble(event.victimId, 0.5, 70), rumble(event.attackerId, 0.4, 70)];
    case 'ghostBegan':
      return [rumble(event.fighterId, 0.7, 500)];
    default:
      return [];
  }
}
