import type { FightEvent, Hit } from '../../../../game/duel/events';
import type { Fight } from '../../../../game/duel/fight';
import type { Technique } from '../../../../game/duel/technique';
import type { Cue } from '../../../engine/audio/cue';
import type { Rumble } from '../../../engine/fight/presenter';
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

export function cueFor({ outcome, fighters }: Fight, event: FightEvent): Cue | undefined {
  switch (event.kind) {
    case 'swung':
      return swingCue(event.technique);
    case 'hit':
      return hitCue(event);
    case 'blocked':
      return event.source === 'weapon' ? DUEL_CUES.guard : DUEL_CUES.guardLimb;
    case 'landed':
      return fighters[event.fighterId].action.kind === 'down' ? DUEL_CUES.fall : DUEL_CUES.step;
    case 'over':
      return outcome === 'won' ? DUEL_CUES.victory : DUEL_CUES.defeat;
    default:
      return CUES[event.kind];
  }
}

export function rumblesFor(event: FightEvent): Rumble[] {
  const rumble = (strength: number, milliseconds: number) => [{ seat: 0, strength, milliseconds }];
  if (event.kind === 'blocked') return rumble(0.35, 60);
  if (event.kind === 'shadowBegan' && event.fighterId === 0) return rumble(0.6, 450);
  if (event.kind !== 'hit') return [];
  return event.victimId === 0
    ? rumble(0.9, 170)
    : rumble(event.force === 'light' ? 0.35 : 0.65, 80);
}
