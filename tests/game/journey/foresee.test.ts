import { expect, test } from 'vitest';
import { noonKing } from '../../../game/journey/content/bosses/noon-king';
import { wave } from '../../../game/journey/content/bosses/wave';
import { aro } from '../../../game/journey/content/hero';
import { MASTERS } from '../../../game/journey/content/masters';
import { foresee } from '../../../game/journey/rules/foresee';
import { effectsOf } from '../../../game/journey/rules/holding';
import { order, runOn, skirmish } from '../../support/journey';

const trained = {
  ...aro,
  techniques: [
    ...aro.techniques,
    ...MASTERS.flatMap(({ wares }) => wares.flatMap(({ technique }) => technique ?? [])),
  ],
};
const takenBy = (events, id) =>
  events.reduce(
    (sum, each) => sum + (each.kind === 'hit' && each.unit === id ? each.damage : 0),
    0,
  );

test('a forecast allows for a defence that changes between hits, and changes nothing', () => {
  const battle = skirmish([trained], [noonKing]);
  const [hero, king] = battle.units;
  const rush = hero.techniques.find(({ id }) => id === 'gull-rush');
  order(battle, 'skipping-stone');
  runOn(battle);
  const before = JSON.stringify(battle);
  const forecast = foresee(battle, hero, rush, king).get(king.id);
  expect(JSON.stringify(battle)).toBe(before);
  const events = order(battle, 'gull-rush');
  expect(
    new Set(events.filter(({ kind }) => kind === 'hit').map(({ damage }) => damage)).size,
  ).toBe(2);
  expect(forecast).toBe(takenBy(events, king.id));
});

test('the Wave says when it is about to fall, and falls even on a party that takes no damage', () => {
  const battle = skirmish([aro], [wave], { damageTaken: 0 });
  const omens = [];
  while (!battle.outcome && omens.length < 30) {
    omens.push(effectsOf(battle.units[1]).some((each) => each.foretells?.(battle.units[1])));
    order(battle, 'guard');
    runOn(battle);
  }
  expect(battle.outcome).toBe('lost');
  expect(omens).toEqual([...Array(19).fill(false), true]);
});
