import { Random } from '../../core/random';
import { BulletField } from '../bullet-field';
import type { Fight, FightState } from '../fight';

/** Makes one fight's state the same as that of another with the same setup, and allocates little. */
export function copyState(from: FightState, to: FightState): void {
  const { soul, arena, bullets, waveRandom, luckRandom } = to;
  Object.assign(to, from, { soul, arena, bullets, waveRandom, luckRandom });
  Object.assign(soul, from.soul);
  Object.assign(arena, from.arena);
  bullets.copyFrom(from.bullets);
  waveRandom.state = from.waveRandom.state;
  luckRandom.state = from.luckRandom.state;
  to.wave = { ...from.wave };
  to.effect = from.effect && { ...from.effect };
}

export function cloneFight(fight: Fight): Fight {
  const { soul, arena } = fight.state;
  const state = {
    ...fight.state,
    soul: { ...soul },
    arena: { ...arena },
    bullets: new BulletField(),
    waveRandom: new Random(0),
    luckRandom: new Random(0),
  };
  copyState(fight.state, state);
  return { ...fight, state, events: [] };
}
