import { Random } from '../../../core/random';
import { crossfire } from '../../content/patterns/crossfire';
import type { Pattern, Volley } from '../../pattern';
import type { Hazard } from '../act';
import type { BattleSetup } from '../battle';
import { actOf } from '../content/acts';
import { SHIFT_WAVES } from '../content/bestiary';
import { FIERCE_FORMS } from '../content/foes/fierce-forms';
import { findStray } from '../content/strays/catalogue';
import type { Foe } from '../foe';
import { isOpen, withVolleys } from '../overlay';
import type { Relic } from '../relic';

function marked(hazard: Hazard): Hazard {
  return { ...hazard, volleys: hazard.volleys.map((volley) => ({ ...volley, isHazard: true })) };
}

/** What is fired on top of the foe's open waves. If there are two, they take turns. */
function overlaysOf(setup: BattleSetup): (readonly Volley[])[] {
  const hazard = setup.hasHazard && marked(actOf(setup).hazard);
  const form = setup.isFierce && FIERCE_FORMS[setup.enemyId];
  return [hazard, form].flatMap((each) => (each ? [each.volleys] : []));
}

function overlaid(
  rotation: readonly Pattern[],
  overlays: readonly (readonly Volley[])[],
): Pattern[] {
  const hasRoom = (pattern: Pattern) => isOpen(pattern) && !findStray(pattern.id);
  const open = overlays.length > 0 ? rotation.filter(hasRoom) : [];
  return rotation.map((pattern) =>
    open.includes(pattern)
      ? withVolleys(pattern, overlays[open.indexOf(pattern) % overlays.length])
      : pattern,
  );
}

/**
 * A foe's waves, in each of its two phases. It opens with the stray, or a plain one that did not
 * open the last battle, and its second is always a soul shift.
 */
export function rotationsOf(
  setup: BattleSetup,
  { fighter, waves = [] }: Foe,
  relics: readonly Relic[],
): Pattern[][] {
  const { seed, lastOpeningId, partnerId } = setup;
  const { patterns, secondPhase } = fighter.asEnemy;
  const random = new Random(seed);
  const own = random.sample(
    [...patterns, ...waves].filter(({ shift }) => !shift),
    Infinity,
  );
  const stray = findStray(setup.strayId);
  const plain = [...(stray ? [stray] : []), ...own, ...(partnerId ? [] : [crossfire])].sort(
    (a, b) => Number(a.id === lastOpeningId) - Number(b.id === lastOpeningId),
  );
  const invited = relics.flatMap(({ invites = [] }) => invites);
  const drawShift = () => {
    const wanted = random.pick(invited);
    return random.pick(SHIFT_WAVES.filter(({ shift }) => shift === wanted));
  };
  const ownShift = [...patterns, ...waves].find(({ shift }) => shift);
  const [opening, ...rest] = plain;
  const first =
    invited.length > 0
      ? plain.flatMap((pattern) => [pattern, drawShift()])
      : [opening, ownShift ?? random.pick(SHIFT_WAVES), ...rest];
  const wounded = (pattern: Pattern) => (pattern === crossfire && secondPhase?.pattern) || pattern;
  return [first, first.map(wounded)].map((rotation) => overlaid(rotation, overlaysOf(setup)));
}
