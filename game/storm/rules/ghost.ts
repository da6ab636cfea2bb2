import type { InputFrame } from '../../core/input-frame';
import { toTicks } from '../../core/time';
import type { Fight, Fighter } from '../fight';
import { BUTTON } from '../input';
import { free, subjectOf } from './fighter';

export const GHOST_TICKS = toTicks(8);
export const GHOST_COOLDOWN_TICKS = toTicks(30);
const RIVAL_DAMAGE_SCALE = 2;
const CHORD = BUTTON.block | BUTTON.ability;

export function isGhostReady({ kit, ghost, ghostCooldown }: Fighter): boolean {
  return kit.finishers !== undefined && ghost === 0 && ghostCooldown === 0;
}

/** Block and Ability together. It breaks out of anything but a fall. */
export function tryGhost(fight: Fight, fighter: Fighter, { held, pressed }: InputFrame): boolean {
  const isChord = (held & CHORD) === CHORD && (pressed & CHORD) !== 0;
  const isDown = fighter.action.kind === 'down' || fighter.action.kind === 'rise';
  if (!isChord || isDown || !isGhostReady(fighter) || fight.phase !== 'fight') return false;
  fighter.ghost = GHOST_TICKS;
  fighter.action = free();
  fighter.buffered = null;
  fight.events.push({ kind: 'ghostBegan', ...subjectOf(fighter) });
  return true;
}

export function endGhost(fight: Fight, fighter: Fighter): void {
  if (fighter.ghost === 0) return;
  fighter.ghost = 0;
  fighter.ghostCooldown = GHOST_COOLDOWN_TICKS;
  fight.events.push({ kind: 'ghostEnded', ...subjectOf(fighter) });
}

export function ageGhost(fight: Fight, fighter: Fighter): void {
  if (fighter.ghost === 1) endGhost(fight, fighter);
  else if (fighter.ghost > 0) fighter.ghost--;
  else if (fighter.ghostCooldown > 0) fighter.ghostCooldown--;
}

/** One blow must not end a duel, nor four a player's whole team. */
function isAgainstRival({ setup, ruleset }: Fight, attacker: Fighter): boolean {
  return !ruleset.hasOutrightKills || attacker.team !== setup.team;
}

export function killsOutright(fight: Fight, attacker: Fighter, victim: Fighter): boolean {
  return attacker.ghost > 0 && victim.rank !== 'boss' && !isAgainstRival(fight, attacker);
}

export function ghostDamageScale(fight: Fight, attacker: Fighter): number {
  return attacker.ghost > 0 && isAgainstRival(fight, attacker) ? RIVAL_DAMAGE_SCALE : 1;
}
