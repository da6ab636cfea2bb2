import { Random } from '../../../core/random';
import { crossfire } from '../../content/patterns/crossfire';
import type { Pattern } from '../../pattern';
import type { BattleSetup } from '../battle';
import { SHIFT_WAVES } from '../content/bestiary';
import type { Foe } from '../foe';
import type { Relic } from '../relic';

/**
 * A foe's waves, in each of its two phases. It opens with a plain one that did not open the last
 * battle, and its second is always a soul shift.
 */
export function rotationsOf(
  { seed, lastOpeningId }: BattleSetup,
  { fighter, waves = [] }: Foe,
  relics: readonly Relic[],
): Pattern[][] {
  const { patterns, secondPhase } = fighter.asEnemy;
  const random = new Random(seed);
  const own = random.sample(
    [...patterns, ...waves].filter(({ shift }) => !shift),
    Infinity,
  );
  const plain = [...own, crossfire].sort(
    (a, b) => Number(a.id === lastOpeningId) - Number(b.id === lastOpeningId),
  );
  const invited = relics.flatMap(({ invites = [] }) => invites);
  const drawShift = () => {
    const wanted = random.pick(invited);
    return random.pick(SHIFT_WAVES.filter(({ shift }) => shift === wanted));
  };
  const [opening, ...rest] = plain;
  const first =
    invited.length > 0
      ? plain.flatMap((pattern) => [pattern, drawShift()])
      : [opening, patterns.find(({ shift }) => shift) ?? random.pick(SHIFT_WAVES), ...rest];
  const fiercer = (pattern: Pattern) => (pattern === crossfire && secondPhase?.pattern) || pattern;
  return [first, first.map(fiercer)];
}
