// Techniques and events, in words.

import type { Fight, FightEvent } from '../../../../game/journey/fight';
import type { Technique } from '../../../../game/journey/technique';

/** The figures behind a technique's text. */
export function factsOf({ blow, ki, rest, kind }: Technique): string {
  const hits = blow?.hits ? `${blow.hits} × ` : '';
  const power =
    blow && blow.force !== 'sun' && `${hits}${Math.round(blow.power * 100)}% ${blow.force}`;
  const resting = rest && `rests ${rest} ${rest === 1 ? 'turn' : 'turns'}`;
  return [kind !== 'item' && ki > 0 && `${ki} ki`, power, resting].filter(Boolean).join(' · ');
}

/** A line of the fight log. Null for what is not worth one. */
export function sentenceOf({ fighters }: Fight, event: FightEvent): string | null {
  const { name } = fighters[event.fighter];
  switch (event.kind) {
    case 'used':
      return event.technique.kind === 'transform' ? null : `${name} uses ${event.technique.name}.`;
    case 'woundUp':
      return `${name} winds up ${event.technique.name}.`;
    case 'hit':
      if (event.verdict === 'avoided') return `It has no effect on ${name}.`;
      return `${name} takes ${event.damage}${event.isCritical ? ', a critical hit' : ''}.`;
    case 'wounded':
      return `${name} takes ${event.damage} from ${event.cause.name}.`;
    case 'healed':
      return `${name} regains ${event.amount} health.`;
    case 'kiShifted':
      return `${name} ${event.amount > 0 ? 'gains' : 'loses'} ${Math.abs(event.amount)} ki.`;
    case 'gained':
      return event.status.tally ? null : `${name} is ${event.status.name.toLowerCase()}.`;
    case 'skipped':
      return `${name} is ${event.status.name.toLowerCase()}, and loses a turn.`;
    case 'covered':
      return `${name} steps in front of ${fighters[event.ward].name}.`;
    case 'transformed':
      return event.form ? `${name} becomes ${event.form.name}.` : `${name} is himself again.`;
    case 'noted':
      return `${name}: ${event.text}.`;
    case 'fell':
      return `${name} falls.`;
    case 'revived':
      return `${name} is back up.`;
  }
}
