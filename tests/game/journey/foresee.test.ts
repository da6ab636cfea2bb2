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
    (sum, each) => sum + (each.kind === 'hit' && each.fighter === id ? each.damage : 0),
    0,
  );

test('a forecast allows for a defence that changes between hits, and changes nothing', () => {
  const fight = skirmish([trained], [noonKing]);
  const [hero, king] = fight.fighters;
  const rush = hero.techniques.find(({ id }) => id === 'gull-rush');
  order(fight, 'skipping-stone');
  runOn(fight);
  const before = JSON.stringify(fight);
  const forecast = foresee(fight, hero, rush, king).get(king.id);
  expect(JSON.stringify(fight)).toBe(before);
  const events = order(fight, 'gull-rush');
  expect(
    new Set(events.filter(({ kind }) => kind === 'hit').map(({ damage }) => damage)).size,
  ).toBe(2);
  expect(forecast).toBe(takenBy(events, king.id));
});

test('the Wave says when it is about to fall, and falls even on a party that takes no damage', () => {
  const fight = skirmish([aro], [wave], { damageTaken: 0 });
  const omens = [];
  while (!fight.outcome && omens.length < 30) {
    omens.push(effectsOf(fight.fighters[1]).some((each) => each.foretells?.(fight.fighters[1])));
    order(fight, 'guard');
    runOn(fight);
  }
  expect(fight.outcome).toBe('lost');
  expect(omens).toEqual([...Array(19).fill(false), true]);
});
