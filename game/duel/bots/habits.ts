import { toTicks } from '../../core/time';
import type { Habits, Sighting } from '../fight';
import type { Technique } from '../technique';

/** It has seen a habit once a foe has opened with the same move this often in a row. */
const HABIT_COUNT = 2;
/** A habit that has not been shown for this long is no longer waited for. */
const PATIENCE_TICKS = toTicks(2.5);

/** Call once a tick. Says whether the foe has just been seen to open an attack. */
export function noteHabits(habits: Habits, foe: Sighting): boolean {
  const { last } = habits;
  const { technique } = foe;
  habits.last = foe;
  habits.quietTicks = technique ? 0 : habits.quietTicks + 1;
  if (foe.actionCount === last?.actionCount) return false;
  const isSequel = technique !== null && technique === last?.sequel;
  if (last?.technique) {
    const others = habits.stops.filter((stop) => stop !== last.technique);
    habits.stops = isSequel ? others : [...others, last.technique];
  }
  if (!technique || isSequel) return false;
  habits.repeats = technique === habits.opener ? habits.repeats + 1 : 1;
  habits.opener = technique;
  return true;
}

/** The move that the foe keeps opening with, if there is one. */
export function favouriteOf({ repeats, quietTicks, opener }: Habits): Technique | null {
  return repeats >= HABIT_COUNT && quietTicks < PATIENCE_TICKS ? opener : null;
}

/** What is likely to follow the attack that it sees. */
export function likelySequel({ stops }: Habits, { technique, sequel }: Sighting): Technique | null {
  return technique && !stops.includes(technique) ? sequel : null;
}
