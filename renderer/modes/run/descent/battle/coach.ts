import type { Battle } from '../../../../../game/run/descent/battle';
import { canSpare, obstacleTo } from '../../../../../game/run/descent/rules/choices';

/** Dodging is taught in the battles of the first floors. */
const COACHED_DIFFICULTY = 1;

function turnAdvice(battle: Battle, confirm: string): string | null {
  const { state, player, setup } = battle;
  if (canSpare(battle)) return 'It will yield now. Spare it, or strike it down.';
  if (state.playerHp * 2 < player.stats.hp && !obstacleTo(battle, 'mend'))
    return 'Wounds last all run. Mend while you can.';
  if (setup.difficulty > COACHED_DIFFICULTY) return null;
  if (state.turn === 1) return `Your turn. Press [${confirm}] to Strike.`;
  if (!obstacleTo(battle, 'art')) return 'You have the Resolve for your Art. Try it.';
  return state.hasPassedDare ? null : 'No foe has to fall. Talk, and pass its dare.';
}

/** A first run's advice. A control's name is in square brackets. */
export function adviceFor(battle: Battle, move: string, confirm: string): string | null {
  const { state, setup } = battle;
  const { kind } = state.step;
  if (setup.kind === 'trial' || battle.boss) return null;
  if (kind === 'choose') return turnAdvice(battle, confirm);
  if (setup.difficulty > COACHED_DIFFICULTY) return null;
  if (kind === 'intro') return `The gem is your soul. Move it with [${move}].`;
  if ((kind !== 'dodge' && kind !== 'cue') || state.wave.shift || state.turn > 3) return null;
  if (state.grazes === 0) return 'Dodge, but only just. A near miss is a graze.';
  return state.turn === 1 ? 'A graze! Each one fills your gold Resolve.' : null;
}
