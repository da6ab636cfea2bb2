import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { ALLIES } from '../../../game/journey/content/allies';
import { STAGES } from '../../../game/journey/content/story/sagas';
import { buy, priceOf, WARES } from '../../../game/journey/progress/buying';
import { progressOf, withProgress } from '../../../game/journey/progress/campaign';
import { setupFor } from '../../../game/journey/progress/fight-setup';
import { recordFight } from '../../../game/journey/progress/rewards';
import { createFight } from '../../../game/journey/rules/create-fight';
import { refusalOf, techniquesOf } from '../../../game/journey/rules/options';
import { awaited, command } from '../../../game/journey/rules/turns';
import { freshSave } from '../../../game/profile/save';
import { progressAfter, runOn } from '../../support/journey';

const EVERYTHING = Object.fromEntries(WARES.map(({ id, limit }) => [id, limit]));

/** Any stage, any team, and up to 80 commands that may or may not make sense. */
const plays = fc.record({
  stage: fc.constantFrom(...STAGES),
  team: fc.shuffledSubarray(
    ALLIES.map(({ id }) => id),
    { minLength: 2, maxLength: 2 },
  ),
  xp: fc.nat(8000),
  seed: fc.nat(),
  presses: fc.array(fc.tuple(fc.nat(40), fc.integer({ min: -1, max: 7 })), {
    maxLength: 80,
    size: 'max',
  }),
});

const stateOf = ({ fighters, queue, phase, bag, outcome, random }) =>
  JSON.stringify([
    fighters.map((fighter) => [
      fighter.hp,
      fighter.ki,
      fighter.held,
      fighter.form?.id,
      fighter.intent,
      fighter.last?.id,
      fighter.turn,
      fighter.readyOn,
    ]),
    queue,
    phase,
    bag,
    outcome,
    random,
  ]);

function play({ stage, team, xp, seed, presses }, watch = () => {}) {
  const progress = progressAfter(STAGES.length, { team, xp, owned: EVERYTHING });
  const fight = createFight(setupFor(progress, stage, seed, NO_ASSISTS));
  runOn(fight);
  for (const [choice, targetId] of presses) {
    const known = techniquesOf(awaited(fight) ?? fight.fighters[0]);
    const before = stateOf(fight);
    const answer = command(fight, {
      techniqueId: choice === 40 ? 'last-salvo' : known[choice % known.length].id,
      targetId,
    });
    watch(fight, answer, before);
    runOn(fight);
  }
  return { progress, fight };
}

it('health, ki and the bag stay in range, and whoever is awaited has something to do', () => {
  fc.assert(
    fc.property(plays, (each) => {
      play(each, (fight) => {
        const isWithin = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
        const strays = fight.fighters.filter(
          ({ hp, ki, stats }) => !isWithin(hp, stats.hp) || !isWithin(ki, stats.ki),
        );
        const fighter = awaited(fight);
        const isStuck =
          fighter &&
          techniquesOf(fighter).every((technique) => refusalOf(fight, fighter, technique));
        if (strays.length > 0 || isStuck || Object.values(fight.bag).some((count) => count < 0))
          throw new Error(stateOf(fight));
      });
    }),
  );
});

it('a refused action changes nothing', () => {
  let refusals = 0;
  fc.assert(
    fc.property(plays, (each) => {
      play(each, (fight, answer, before) => {
        if (!('refusal' in answer)) return;
        refusals++;
        expect(stateOf(fight)).toBe(before);
      });
    }),
  );
  expect(refusals).toBeGreaterThan(500);
});

it('the same seed and commands give the same battle', () => {
  fc.assert(
    fc.property(plays, (each) => {
      const [first, second] = [play(each), play(each)];
      expect(stateOf(second.fight)).toBe(stateOf(first.fight));
    }),
    { numRuns: 20 },
  );
});

it('fallen allies are back after the battle, and a loss costs nothing', () => {
  let falls = 0;
  fc.assert(
    fc.property(plays, (each) => {
      const { progress, fight } = play(each);
      const before = withProgress(freshSave([]), progress);
      const after = recordFight(before, each.stage, fight);
      const next = createFight(setupFor(progressOf(after), each.stage, 1, NO_ASSISTS));
      falls += fight.fighters.filter(
        ({ id, side, hp }) => id > 0 && side === 'party' && hp === 0,
      ).length;
      expect(next.fighters.map(({ name, hp, stats }) => [name, hp / stats.hp])).toEqual(
        fight.fighters.map(({ name }) => [name, 1]),
      );
      expect(after === before).toBe(fight.outcome !== 'won');
    }),
  );
  expect(falls).toBeGreaterThan(5);
});

it('Coin never goes negative, and a purchase costs just its price', () => {
  fc.assert(
    fc.property(
      fc.nat(24),
      fc.nat(3000),
      fc.array(fc.constantFrom(...WARES), { size: 'large' }),
      (cleared, coin, wanted) => {
        let progress = progressAfter(cleared, { coin });
        for (const ware of wanted) {
          const change = buy(Object.freeze(progress), ware);
          if ('refusal' in change) continue;
          expect(change.progress.coin).toBe(progress.coin - priceOf(progress, ware));
          ({ progress } = change);
          expect(progress.coin).toBeGreaterThanOrEqual(0);
          expect(progress.owned[ware.id]).toBeLessThanOrEqual(ware.limit);
        }
      },
    ),
  );
});
