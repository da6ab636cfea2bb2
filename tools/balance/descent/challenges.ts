// Every wave of the Descent as it can be met, at the hardest node that it can be met at.

import { hashData } from '../../../game/core/hash';
import { crossfire } from '../../../game/run/content/patterns/crossfire';
import { FLOORS, MAX_DEPTH } from '../../../game/run/descent/act';
import type { BattleSetup } from '../../../game/run/descent/battle';
import type { Challenge } from '../../../game/run/descent/bots/solver';
import { ACTS } from '../../../game/run/descent/content/acts';
import { foeById, SHIFT_WAVES } from '../../../game/run/descent/content/bestiary';
import { depthRules } from '../../../game/run/descent/content/depths';
import { EVENTS_OF, OMENS } from '../../../game/run/descent/content/events/catalogue';
import { FIERCE_FORMS } from '../../../game/run/descent/content/foes/fierce-forms';
import { CURSES } from '../../../game/run/descent/content/relics/curses';
import { STRAYS } from '../../../game/run/descent/content/strays/catalogue';
import type { Foe } from '../../../game/run/descent/foe';
import { isOpen, withVolleys } from '../../../game/run/descent/overlay';
import { difficultyOf } from '../../../game/run/descent/progress/battles';
import { found } from '../../../game/run/descent/progress/inventory';
import { patternsOf } from '../../../game/run/fighter';
import type { Pattern } from '../../../game/run/pattern';
import { PLAIN_SETUP } from './own-waves';

export const DEPTHS_PROVED = [0, MAX_DEPTH];

/** Its label is as in `seam/blade/crosscut/fierce@0`, which ends with the seed. */
type Labelled = Challenge & { readonly label: string };
type Wanted = readonly [
  enemyId: string,
  pattern: Pattern,
  variant: string,
  more?: Partial<BattleSetup>,
];

/** Every omen that quickens the boss. */
const ILL_MARKS = Object.values(OMENS)
  .flatMap((omens) => Object.entries(omens))
  .filter(([, omen]) => (omen?.tuning?.(0).bulletSpeedScale ?? 1) > 1)
  .map(([mark]) => mark);

/** Every curse, every ill omen, and a fighter whose special is no help. */
function cursed(act: number, depth: number, more: Partial<BattleSetup>) {
  const { kind = 'champion', partnerId } = more;
  const floor = kind === 'boss' ? FLOORS : FLOORS - 2;
  return {
    ...PLAIN_SETUP,
    kind,
    act,
    depth,
    difficulty: difficultyOf(
      { act },
      { kind: kind === 'trial' ? 'event' : kind, floor, partnerId },
    ),
    relics: CURSES.map(({ id }) => found(id)),
    marks: ILL_MARKS,
    ...more,
  };
}

function inEveryAct(wantedIn: (act: number, depth: number) => Wanted[]) {
  return (seed: number, depth: number): Labelled[] =>
    ACTS.flatMap(({ id, boss }, act) =>
      distinct(wantedIn(act, depth)).map(([enemyId, pattern, variant, more = {}]) => {
        const label = `${id}/${enemyId}/${pattern.id}/${variant}@${seed}`;
        const setup = { ...cursed(act, depth, more), enemyId, seed: hashData(label) };
        const isDared = setup.kind === 'champion' || pattern === boss.boss?.dareMovement;
        return { setup, pattern, isDared, label };
      }),
    );
}

function wavesOf({ fighter, waves = [] }: Foe): Pattern[] {
  return [...patternsOf(fighter), ...waves, crossfire];
}

/** The foes of an act, and whether each comes in its fiercer form. */
function foesIn(act: number, depth: number): [Foe, boolean][] {
  const { fighters, natives } = ACTS[act];
  const above = ACTS.slice(0, act).flatMap((each) => each.fighters);
  return [...natives, ...fighters, ...above].map((foe) => [
    foe,
    above.includes(foe) || (fighters.includes(foe) && depthRules(depth).isAllFierce),
  ]);
}

/** Foes that share a wave, a weapon and a dare set the same puzzle, unless a form adds to it. */
function distinct(wanted: readonly Wanted[]): Wanted[] {
  const keys = wanted.map(([enemyId, { id }, variant]) => {
    const { fighter, dareId } = foeById(enemyId);
    const own = variant === 'fierce' ? enemyId : fighter.asEnemy.burstShare;
    return [id, variant, fighter.faction, dareId, own].join();
  });
  return wanted.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function bossWaves(act: number): Wanted[] {
  const { fighter, boss } = ACTS[act].boss;
  const movements = boss
    ? [...boss.phases.flatMap((phase) => phase.movements), boss.dareMovement]
    : [];
  return movements.map((movement) => [fighter.id, movement, 'boss', { kind: 'boss' }]);
}

function loneWaves(act: number, depth: number): Wanted[] {
  const own = foesIn(act, depth).flatMap(([foe, isFierce]) =>
    wavesOf(foe).map((pattern): Wanted => {
      const form = isFierce && isOpen(pattern) && FIERCE_FORMS[foe.fighter.id];
      if (!form) return [foe.fighter.id, pattern, 'plain'];
      return [foe.fighter.id, withVolleys(pattern, form.volleys), 'fierce'];
    }),
  );
  const borrower = ACTS[act].natives[0].fighter.id;
  return [...own, ...SHIFT_WAVES.map((pattern): Wanted => [borrower, pattern, 'borrowed'])];
}

function hazardWaves(act: number, depth: number): Wanted[] {
  return foesIn(act, depth).flatMap(([foe]) =>
    wavesOf(foe)
      .filter(isOpen)
      .map(
        (pattern): Wanted => [
          foe.fighter.id,
          withVolleys(pattern, ACTS[act].hazard.volleys),
          'hazard',
        ],
      ),
  );
}

function pairWaves(act: number): Wanted[] {
  return ACTS[act].pairs.flatMap(({ leadId, partnerId, waves }) =>
    waves.map((pattern): Wanted => [leadId, pattern, 'pair', { partnerId }]),
  );
}

/** Nothing is laid over a stray, and its dare is only to go untouched. */
function strayWaves(act: number): Wanted[] {
  const hostId = ACTS[act].natives[0].fighter.id;
  const difficulty = difficultyOf({ act }, { kind: 'battle', floor: 0 });
  return STRAYS.map((stray) => [hostId, stray, 'stray', { strayId: stray.id, difficulty }]);
}

function trialWaves(act: number): Wanted[] {
  const { id, boss } = ACTS[act];
  return EVENTS_OF[id]
    .flatMap(({ choices }) => choices.flatMap(({ trial }) => trial?.pattern ?? []))
    .map((pattern) => [boss.fighter.id, pattern, 'trial', { kind: 'trial', trialId: pattern.id }]);
}

/** A foe's waves are solved together with the dare that it would set for them. */
export const CHALLENGE_KINDS: Record<string, (seed: number, depth: number) => Labelled[]> = {
  'Bosses’ waves and dares': inEveryAct(bossWaves),
  'Lone foes’ waves and dares': inEveryAct(loneWaves),
  'The same under a hazard': inEveryAct(hazardWaves),
  'Pairs’ waves and dares': inEveryAct(pairWaves),
  'Stray waves': inEveryAct(strayWaves),
  'Events’ waves': inEveryAct(trialWaves),
};
