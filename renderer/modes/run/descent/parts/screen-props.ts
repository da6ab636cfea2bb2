import type { Descent, Place, PlaceOf } from '../../../../../game/run/descent/descent';
import type { Entry } from '../../../../../game/run/descent/progress/events';

/** What the screen of each place is given. */
export interface DescentScreenProps<Kind extends Place['kind']> {
  readonly descent: Descent;
  readonly place: PlaceOf<Kind>;
  /** Applies a rule to the run, and saves it. `entry` is for the rules that may lead to a battle. */
  change(rule: (descent: Descent, entry: Entry) => Descent): void;
  /** To the menu. The run waits. */
  onExit(): void;
}
