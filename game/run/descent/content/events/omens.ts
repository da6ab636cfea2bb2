import { healPlayer } from '../../../rules/damage';
import type { ActId } from '../../act';
import type { Battle } from '../../battle';
import type { Omen } from '../../map-event';
import { addShield } from '../../rules/relic-kit';
import { gainPips } from '../../rules/resolve';

const SMACK_DAMAGE = 2;
const HELD_HP = 12;

function eachPhase(line: string, give: (battle: Battle) => void): Omen {
  return {
    line,
    onWaveStart(battle) {
      if (battle.state.turn === battle.state.phaseTurn + 1) give(battle);
    },
  };
}

/** By act, and then by mark. */
export const OMENS: Record<ActId, Partial<Record<string, Omen>>> = {
  ossuary: {
    winded: {
      line: 'The Organist’s bullets will fly slower.',
      tuning: () => ({ bulletSpeedScale: 0.85 }),
    },
    stoked: {
      line: 'The Organist’s bullets will fly faster.',
      hasPrice: true,
      tuning: () => ({ bulletSpeedScale: 1.1 }),
    },
    sung: eachPhase('You will have a shield for each of the Organist’s phases.', addShield),
  },
  playground: {
    fibbed: {
      line: 'The Minder’s hits will hurt more.',
      hasPrice: true,
      beforeHit(_battle, _power, hit) {
        hit.extraDamage += SMACK_DAMAGE;
      },
    },
    sticky: {
      line: 'The Minder’s bullets will fly faster.',
      hasPrice: true,
      tuning: () => ({ bulletSpeedScale: 1.1 }),
    },
    found: {
      line: 'The Minder’s bullets will fly slower.',
      tuning: () => ({ bulletSpeedScale: 0.85 }),
    },
    laden: {
      line: 'Your blows will fall harder on the Minder.',
      tuning: () => ({ blowScale: 1.3 }),
    },
    wished: eachPhase('You will gain Resolve in each of the Minder’s phases.', (battle) =>
      gainPips(battle, 2),
    ),
    descant: eachPhase('You will have a shield for each of the Minder’s phases.', addShield),
  },
  seam: {
    slack: {
      line: 'The Seamstress’s bullets will fly slower.',
      tuning: () => ({ bulletSpeedScale: 0.85 }),
    },
    held: {
      line: 'Once, against the Seamstress, your friends will pull you back up.',
      onLethalHit(battle, _power, _wound, own) {
        if (own.isSpent || battle.state.playerHp > 0) return;
        own.isSpent = true;
        healPlayer(battle, HELD_HP);
      },
    },
    bone: {
      line: 'You and the Seamstress will hurt each other less.',
      hasPrice: true,
      tuning: () => ({ damageTakenScale: 0.75, blowScale: 0.8 }),
    },
    blade: {
      line: 'You and the Seamstress will hurt each other more.',
      hasPrice: true,
      tuning: () => ({ damageTakenScale: 1.2, blowScale: 1.5 }),
    },
    hemmed: eachPhase('You will have a shield for each of the Seamstress’s phases.', addShield),
    watched: {
      line: 'The Seamstress’s bullets will fly faster.',
      hasPrice: true,
      tuning: () => ({ bulletSpeedScale: 1.1 }),
    },
  },
};
