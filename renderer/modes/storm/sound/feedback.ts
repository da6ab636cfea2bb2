import type { FightEvent } from '../../../../game/storm/events';
import type { Fight } from '../../../../game/storm/fight';
import type { Cue } from '../../../engine/audio/cue';
import { involvesPerson } from '../scene/impacts';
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
function isOverheard({ fighters }: Fight, event: FightEvent): boolean {
  if (
    event.kind !== 'swung' &&
    event.kind !== 'dodged' &&
    event.kind !== 'drew' &&
    event.kind !== 'glinted'
  )
    return false;
  const { seat, targetId } = event.fighter;
  return seat === null && fighters.every((other) => other.id !== targetId || other.seat === null);
}

export function cueFor(fight: Fight, event: FightEvent): Cue | undefined {
  if (isOverheard(fight, event)) return undefined;
  switch (event.kind) {
    case 'swung':
      return event.force === 'light' ? STORM_CUES.swing : STORM_CUES.heavySwing;
    case 'hit':
      return event.force === 'light' && !event.kills ? STORM_CUES.hit : STORM_CUES.heavyHit;
    case 'parried':
      return involvesPerson(event) ? STORM_CUES.parry : STORM_CUES.block;
    case 'over':
      return fight.fighters.some(({ seat, team }) => seat !== null && team === fight.winner)
        ? STORM_CUES.victory
        : STORM_CUES.defeat;
    default:
      return CUES[event.kind];
  }
}

type Rumble = readonly [seat: number | null, strength: number, milliseconds: number];

export function rumblesFor(event: FightEvent): Rumble[] {
  switch (event.kind) {
    case 'hit':
      return [
        [event.victim.seat, 0.9, 170],
        [event.attacker.seat, event.force === 'light' ? 0.35 : 0.6, 70],
      ];
    case 'blocked':
    case 'parried':
    case 'guardBroken':
      return [
        [event.victim.seat, 0.5, 70],
        [event.attacker.seat, 0.4, 70],
      ];
    case 'ghostBegan':
      return [[event.fighter.seat, 0.7, 500]];
    default:
      return [];
  }
}
