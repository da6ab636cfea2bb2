import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_ASSISTS } from '../../../game/core/assists';
import { ALLIES } from '../../../game/journey/content/allies';
import { STAGES } from '../../../game/journey/content/story/sagas';
import { buy, priceOf, WARES } from '../../../game/journey/progress/buying';
import { progressOf, withProgress } from '../../../game/journey/progress/campaign';
import { muster } from '../../../game/journey/progress/muster';
import { recordBattle } from '../../../game/journey/progress/rewards';
import { createBattle } from '../../../game/journey/rules/create-battle';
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

const stateOf = ({ units, queue, phase, bag, outcome, random }) =>
  JSON.stringify([
    units.map((unit) => [
      unit.hp,
      unit.ki,
      unit.held,
      unit.form?.id,
      unit.intent,
      unit.last?.id,
      unit.turn,
      unit.readyOn,
    ]),
    queue,
    phase,
    bag,
    outcome,
    random,
  ]);

function play({ stage, team, xp, seed, presses }, watch = () => {}) {
  const progress = progressAfter(STAGES.length, { team, xp, owned: EVERYTHING });
  const battle = createBattle(muster(progress, stage, seed, NO_ASSISTS));
  runOn(battle);
  for (const [choice, targetId] of presses) {
    const known = techniquesOf(awaited(battle) ?? battle.units[0]);
    const before = stateOf(battle);
    const answer = command(battle, {
      techniqueId: choice === 40 ? 'last-salvo' : known[choice % known.length].id,
      targetId,
    });
    watch(battle, answer, before);
    runOn(battle);
  }
  return { progress, battle };
}

it('health, ki and the bag stay in range, and whoever is awaited has something to do', () => {
  fc.assert(
    fc.property(plays, (each) => {
      play(each, (battle) => {
        const isWithin = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
        const strays = battle.units.filter(
          ({ hp, ki, stats }) => !isWithin(hp, stats.hp) || !isWithin(ki, stats.ki),
        );
        const unit = awaited(battle);
        const isStuck =
          unit && techniquesOf(unit).every((technique) => refusalOf(battle, unit, technique));
        if (strays.length > 0 || isStuck || Object.values(battle.bag).some((count) => count < 0))
          throw new Error(stateOf(battle));
      });
    }),
  );
});

it('a refused action changes nothing', () => {
  let refusals = 0;
  fc.assert(
    fc.property(plays, (each) => {
      play(each, (battle, answer, before) => {
        if (!('refusal' in answer)) return;
        refusals++;
        expect(stateOf(battle)).toBe(before);
      });
    }),
  );
  expect(refusals).toBeGreaterThan(500);
});

it('the same seed and commands give the same battle', () => {
  fc.assert(
    fc.property(plays, (each) => {
      const [first, second] = [play(each), play(each)];
      expect(stateOf(second.battle)).toBe(stateOf(first.battle));
    }),
    { numRuns: 20 },
  );
});

it('fallen allies are back after the battle, and a loss costs nothing', () => {
  let falls = 0;
  fc.assert(
    fc.property(plays, (each) => {
      const { progress, battle } = play(each);
      const before = withProgress(freshSave([]), progress);
      const after = recordBattle(before, each.stage, battle);
      const next = createBattle(muster(progressOf(after), each.stage, 1, NO_ASSISTS));
      falls += battle.units.filter(
        ({ id, side, hp }) => id > 0 && side === 'party' && hp === 0,
      ).length;
      expect(next.units.map(({ name, hp, stats }) => [name, hp / stats.hp])).toEqual(
        battle.units.map(({ name }) => [name, 1]),
      );
      expect(after === before).toBe(battle.outcome !== 'won');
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
