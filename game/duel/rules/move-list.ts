// A style's moves, as the dojo lists them.

import { SLOTS } from '../item';
import type { Style } from '../style';
import type { Button, StringSet, Technique, Way } from '../technique';
import { ABILITY_WAYS } from './shadow';

export interface Listing {
  readonly button: Button;
  readonly way: Way;
  /** What repeated presses play. */
  readonly string: readonly Technique[];
}

function listed(button: Button, strings: StringSet): Listing[] {
  return Object.entries(strings).map(([way, string]) => ({ button, way: way as Way, string }));
}

export function moveListOf({ strikes, kicks, throws, shot, abilities }: Style): Listing[] {
  const fitted = SLOTS.flatMap((slot) => {
    const ability = abilities[slot];
    return ability ? listed('shadow', { [ABILITY_WAYS[slot]]: [ability] }) : [];
  });
  return [
    ...listed('strike', strikes),
    ...listed('kick', kicks),
    ...listed('strike', { forward: [throws.forward], back: [throws.back] }),
    ...listed('ranged', shot ? { neutral: [shot] } : {}),
    ...fitted,
  ];
}
