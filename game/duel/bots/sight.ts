// All that a computer player knows of its foe: what was on the screen a moment ago.

import { type Move, travelAt } from '../../body/move';
import type { Action, Fighter } from '../fight';
import { isUntouchable } from '../rules/fighter';
import type { Technique } from '../technique';

export interface Sighting {
  readonly x: number;
  readonly facing: number;
  readonly walk: number;
  /** Only to tell one action from the next. */
  readonly action: object;
  readonly kind: Action['kind'];
  readonly move: Move | null;
  readonly technique: Technique | null;
  /** What that technique can lead to, as anyone who has read the move list knows. */
  readonly sequel: Technique | null;
  readonly tick: number;
  readonly isUntouchable: boolean;
}

/** Sees late, and guesses the present from what it saw, as a person does. */
export class Sight {
  private readonly seen: Sighting[] = [];

  constructor(readonly delayTicks: number) {}

  /** Call once for each tick in which things move. */
  watch(foe: Fighter): void {
    const { x, facing, walk, action } = foe;
    const { kind, move, tick } = action;
    const technique = action.kind === 'attack' ? action.technique : null;
    this.seen.push({
      x,
      facing,
      walk,
      action,
      kind,
      move,
      tick,
      technique,
      sequel: (action.kind === 'attack' && action.sequel[0]) || null,
      isUntouchable: isUntouchable(foe),
    });
    if (this.seen.length > this.delayTicks + 1) this.seen.shift();
  }

  get foe(): Sighting {
    const [then] = this.seen;
    const ticks = this.seen.length - 1;
    const { move, tick, facing, walk } = then;
    const carried = move
      ? (travelAt(move, tick + ticks)[2] - travelAt(move, tick)[2]) * facing
      : (walk * ticks) / 120;
    return { ...then, x: then.x + carried, tick: tick + ticks };
  }
}
