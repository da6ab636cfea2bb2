import type { Fight, FightEvent, Hit } from '../../../../game/duel/fight';
import type { Technique } from '../../../../game/duel/technique';
import type { Cue } from '../../../engine/audio/cue';
import { DUEL_CUES } from './cues';

const CUES: Partial<Record<FightEvent['kind'], Cue>> = {
  moved: DUEL_CUES.step,
  seized: DUEL_CUES.guardLimb,
  pickedUp: DUEL_CUES.pickUp,
  charged: DUEL_CUES.charged,
  flowing: DUEL_CUES.boon,
  perk: DUEL_CUES.boon,
  shadowBegan: DUEL_CUES.shadow,
  shadowEnded: DUEL_CUES.shadowEnds,
  roundBegan: DUEL_CUES.bell,
  fight: DUEL_CUES.begin,
  roundEnded: DUEL_CUES.lastBlow,
};

function swingCue({ source, blow }: Technique): Cue {
  if (source === 'weapon') return blow?.force === 'light' ? DUEL_CUES.swing : DUEL_CUES.heavySwing;
  return { body: DUEL_CUES.limb, ranged: DUEL_CUES.shot, shadow: DUEL_CUES.ability }[source];
}

function hitCue({ isShrugged, isShock, breaksGuard, isCrit, force, source }: Hit): Cue {
  if (isShrugged) return DUEL_CUES.shrug;
  if (isShock) return DUEL_CUES.shock;
  if (breaksGuard) return DUEL_CUES.guardBreak;
  if (isCrit) return DUEL_CUES.crit;
  if (force !== 'light') return DUEL_CUES.crush;
  return source === 'body' ? DUEL_CUES.blow : DUEL_CUES.cut;
}

export function cueFor({ outcome }: Fight, event: FightEvent): Cue | undefined {
  switch (event.kind) {
    case 'swung':
      return swingCue(event.technique);
    case 'hit':
      return hitCue(event);
    case 'blocked':
      return event.source === 'weapon' ? DUEL_CUES.guard : DUEL_CUES.guardLimb;
    case 'landed':
      return event.fighter.action.kind === 'down' ? DUEL_CUES.fall : DUEL_CUES.step;
    case 'over':
      return outcome === 'won' ? DUEL_CUES.victory : DUEL_CUES.defeat;
    default:
      return CUES[event.kind];
  }
}

export function rumbleFor(event: FightEvent): [strength: number, milliseconds: number] | null {
  if (event.kind === 'blocked') return [0.35, 60];
  if (event.kind === 'shadowBegan' && event.fighter.side === 0) return [0.6, 450];
  if (event.kind !== 'hit') return null;
  return event.victim.side === 0 ? [0.9, 170] : [event.force === 'light' ? 0.35 : 0.65, 80];
}
