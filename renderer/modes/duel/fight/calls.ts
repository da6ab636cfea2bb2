// The few words that name what just happened, on the side of whoever did it.

import type { FightEvent, Hit } from '../../../../game/duel/events';
import type { Fight } from '../../../../game/duel/fight';

export interface Call {
  readonly side: 0 | 1;
  readonly text: string;
}

function hitCall({ fighters }: Fight, hit: Hit): Call | null {
  const { attackerId, victimId, isShock, isCrit, breaksGuard, isShrugged, isHead } = hit;
  const attacker = fighters[attackerId];
  if (isShrugged) return { side: victimId, text: 'Unshaken' };
  const feats = {
    Shock: isShock,
    'Guard break': breaksGuard,
    Critical: isCrit,
    'Head hit': isHead,
  };
  const feat = Object.entries(feats).find(([, isDone]) => isDone)?.[0];
  const words = [feat, attacker.run > 1 && `${attacker.run} hits`].filter(Boolean);
  return words.length > 0 ? { side: attacker.side, text: words.join(' · ') } : null;
}

const OWN_CALLS: Partial<Record<FightEvent['kind'], string>> = {
  charged: 'Blade charged',
  flowing: 'In flow',
  shadowBegan: 'Shadow form',
};

export function callFor(fight: Fight, event: FightEvent): Call | null {
  if (event.kind === 'hit') return hitCall(fight, event);
  const text = OWN_CALLS[event.kind];
  return text && 'fighterId' in event ? { side: event.fighterId, text } : null;
}
