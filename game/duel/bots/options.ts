// What a computer player has learnt about its own moves.

import { lerp } from '../../core/maths';
import type { Fight, Fighter } from '../fight';
import { attackFor } from '../rules/attacks';
import { sweptBy } from '../rules/hitboxes';
import type { Button, Technique, Way } from '../technique';

export interface Option {
  readonly button: Button;
  readonly way: Way;
  readonly technique: Technique;
  /** How many moves its string has, and what they deal together. */
  readonly length: number;
  readonly damage: number;
  readonly reach: Reach;
}

export interface Reach {
  /** The widest gap at which it hits a standing foe, and a ducking one, in metres. */
  readonly standing: number;
  readonly ducking: number;
}

const WAYS: readonly Way[] = [
  'neutral',
  'forward',
  'back',
  'up',
  'down',
  'upForward',
  'downForward',
];
const HEIGHTS = { standing: 1.6, ducking: 0.92 };
/** From a fighter's hips to its front, in metres. */
const FRONT_METRES = 0.2;
const SHARES = [0, 0.25, 0.5, 0.75, 1];

const reaches = new WeakMap<Technique, Reach>();

export function reachOf(technique: Technique): Reach {
  const known = reaches.get(technique);
  if (known) return known;
  const { startUp, active } = technique.move;
  const points = Array.from({ length: active }, (_, index) =>
    sweptBy(technique, startUp + 1 + index, 0, 1),
  )
    .flat()
    .flatMap(({ from, to }) =>
      SHARES.map((share) => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) })),
    );
  const under = (height: number) =>
    Math.max(0, ...points.filter(({ y }) => y < height).map(({ x }) => x + FRONT_METRES));
  const reach = { standing: under(HEIGHTS.standing), ducking: under(HEIGHTS.ducking) };
  reaches.set(technique, reach);
  return reach;
}

export function allows({ matchup }: Fight, button: Button): boolean {
  return matchup.rule?.buttons?.includes(button) ?? true;
}

/** What these buttons would do just now. */
export function optionsOf(fight: Fight, self: Fighter, buttons: readonly Button[]): Option[] {
  const options = new Map<Technique, Option>();
  for (const button of buttons.filter((each) => allows(fight, each))) {
    for (const way of WAYS) {
      const string = attackFor(fight, self, button, way);
      const [technique] = string;
      if (!technique || options.has(technique)) continue;
      const damage = string.reduce((sum, { blow }) => sum + (blow?.damage ?? 0), 0);
      options.set(technique, {
        button,
        way,
        technique,
        damage,
        length: string.length,
        reach: reachOf(technique),
      });
    }
  }
  return [...options.values()];
}
