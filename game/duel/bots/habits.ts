import { toTicks } from '../../core/time';
import type { Technique } from '../technique';
import type { Sighting } from './sight';

/** It has seen a habit once a foe has opened with the same move this often in a row. */
const HABIT_COUNT = 2;
/** A habit that has not been shown for this long is no longer waited for. */
const PATIENCE_TICKS = toTicks(2.5);

/** What a computer player has noticed of how its foe attacks. */
export class Habits {
  /** How many times in a row the latest opening move has been used. */
  repeats = 0;
  private opener: Technique | null = null;
  private last: Sighting | null = null;
  private quietTicks = 0;
  /** The moves at which the foe last broke off a string. */
  private readonly stops = new Set<Technique>();

  /** Call once a tick. Says whether the foe has just been seen to open an attack. */
  note(foe: Sighting): boolean {
    const { last } = this;
    const { technique } = foe;
    this.last = foe;
    this.quietTicks = technique ? 0 : this.quietTicks + 1;
    if (foe.action === last?.action) return false;
    const isSequel = technique !== null && technique === last?.sequel;
    if (last?.technique && isSequel) this.stops.delete(last.technique);
    else if (last?.technique) this.stops.add(last.technique);
    if (!technique || isSequel) return false;
    this.repeats = technique === this.opener ? this.repeats + 1 : 1;
    this.opener = technique;
    return true;
  }

  /** The move that the foe keeps opening with, if there is one. */
  get favourite(): Technique | null {
    return this.repeats >= HABIT_COUNT && this.quietTicks < PATIENCE_TICKS ? this.opener : null;
  }

  /** What is likely to follow the attack that it sees. */
  sequelOf({ technique, sequel }: Sighting): Technique | null {
    return technique && !this.stops.has(technique) ? sequel : null;
  }
}
