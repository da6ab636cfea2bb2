import { Random } from '../../core/random';
import { BulletField } from '../bullet-field';
import type { CombatState, Fight } from '../fight';

/** Makes one fight's state the same as that of another with the same setup, and allocates little. */
export function copyState<State extends CombatState>(from: State, to: State): void {
  const { soul, arena, bullets, effects, waveRandom, luckRandom } = to;
  Object.assign(to, from, { soul, arena, bullets, effects, waveRandom, luckRandom });
  Object.assign(soul, from.soul);
  Object.assign(arena, from.arena);
  bullets.copyFrom(from.bullets);
  for (const [index, own] of effects.entries()) Object.assign(own, from.effects[index]);
  waveRandom.state = from.waveRandom.state;
  luckRandom.state = from.luckRandom.state;
  to.wave = { ...from.wave };
  to.effect = from.effect && { ...from.effect };
}

export function cloneState<State extends CombatState>(from: State): State {
  const state = {
    ...from,
    soul: { ...from.soul },
    arena: { ...from.arena },
    bullets: new BulletField(),
    effects: from.effects.map((own) => ({ ...own })),
    waveRandom: new Random(0),
    luckRandom: new Random(0),
  };
  copyState(from, state);
  return state;
}

export function cloneFight(fight: Fight): Fight {
  return { ...fight, state: cloneState(fight.state), events: [] };
}
