// What Storm's actions are called, for figures that play clips of their own.

import { magnitude } from '../../../../game/core/maths';
import type { Action, Attack, Fighter } from '../../../../game/storm/fight';
import type { Form } from '../../../../game/storm/kit';
import { formOf } from '../../../../game/storm/rules/fighter';
import type { AnimationName, AnimationState } from '../../../engine/figures/animation-state';

/** In metres a second. */
const WALKS_FROM = 0.3;
const RUNS_FROM = 2.6;

const NAMES: Record<Exclude<Action['kind'], 'free' | 'attack' | 'dead'>, AnimationName> = {
  guard: 'guard',
  dodge: 'dodge',
  draw: 'aim',
  absorb: 'absorb',
  deflect: 'parry',
  flinch: 'flinch',
  stagger: 'flinch',
  down: 'fall',
  rise: 'rise',
  roar: 'cheer',
  pose: 'cheer',
};

function attackName({ technique, link }: Attack, { bow, heavy, ability }: Form): AnimationName {
  if (technique === bow?.loose) return 'shoot';
  if (technique === ability.technique) return 'ability';
  if (heavy.includes(technique)) return 'heavy';
  return (link ?? 0) % 2 === 0 ? 'light' : 'followUp';
}

function nameOf(fighter: Fighter, speed: number): AnimationName {
  const { action } = fighter;
  if (action.kind === 'attack') return attackName(action, formOf(fighter));
  if (action.kind === 'dead') return action.tick < action.move.ticks ? 'dying' : 'dead';
  if (action.kind !== 'free') return NAMES[action.kind];
  if (speed < WALKS_FROM) return 'stance';
  return speed < RUNS_FROM ? 'walk' : 'run';
}

export function animationOf(fighter: Fighter, tick: number, yaw: number): AnimationState {
  const { x, z } = fighter.velocity;
  const speed = magnitude(x, z);
  const isBacking = x * Math.sin(yaw) + z * Math.cos(yaw) < -speed / 2;
  const name = nameOf(fighter, speed);
  return { name, yaw, tick, timing: fighter.action.move, speed: isBacking ? -speed : speed };
}
