import { expect, it } from 'vitest';
import { bestChoice } from '../../../game/journey/bots/tactician';
import { pim } from '../../../game/journey/content/allies';
import { restorer } from '../../../game/journey/content/foes/beyond';
import { spined } from '../../../game/journey/content/foes/traits';
import { aro } from '../../../game/journey/content/hero';
import { forecast } from '../../../game/journey/rules/blows';
import { settleIntents } from '../../../game/journey/rules/intents';
import { awaited, turnOrder } from '../../../game/journey/rules/turns';
import { act, damageIn, FRIEND, order, POST, skirmish, THUG } from '../../support/journey';

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

it('turns go round in the order that is shown, without the fallen', () => {
  const fight = skirmish([aro, FRIEND, pim], [THUG, THUG]);
  fight.fighters[1].hp = 0;
  act(fight, 'attack');
  expect(turnOrder(fight).map(({ name }) => name)).toEqual(['Pim', 'Thug A', 'Thug B', 'Aro']);
  const users = act(fight, 'attack').filter(({ kind }) => kind === 'used');
  expect([...users.map(({ fighter }) => fighter), awaited(fight).id]).toEqual([2, 3, 4, 0]);
});

it('a foe does what its intent said, within 6% of the forecast', () => {
  for (const seed of SEEDS) {
    const fight = skirmish([aro, FRIEND], [THUG], { seed, isRolled: true });
    const foe = fight.fighters[2];
    const { technique, targetId } = foe.intent;
    const expected = forecast(fight, foe, technique, fight.fighters[targetId]);
    act(fight, 'attack');
    expect(Math.abs(damageIn(act(fight, 'attack'), targetId) - expected)).toBeLessThanOrEqual(6);
  }
});

it('foes choose by score, with some chance', () => {
  const atAro = (temper, friendHp) =>
    SEEDS.filter((seed) => {
      const fight = skirmish([aro, FRIEND], [{ ...THUG, temper }], { seed, isRolled: true });
      Object.assign(fight.fighters[1], { hp: friendHp });
      fight.fighters[2].intent = null;
      settleIntents(fight);
      return fight.fighters[2].intent.targetId === 0;
    }).length / SEEDS.length;
  expect(atAro('plain', 1000)).toBeCloseTo(0.5, 0.5);
  expect(atAro('hunter', 1000)).toBeGreaterThan(0.8);
  expect(atAro('bully', 300)).toBeLessThan(0.1);
  expect(atAro('plain', 50), 'a felling blow').toBeLessThan(0.1);
});

it('an intent whose target falls is aimed at someone else, and a restorer revives', () => {
  const fight = skirmish([aro, FRIEND], [{ ...THUG, temper: 'bully' }, THUG, restorer, POST]);
  const { fighters } = fight;
  Object.assign(fighters[1], { hp: 1 });
  Object.assign(fighters[5], { hp: 0 });
  for (const fighter of fighters) fighter.intent = null;
  act(fight, 'guard');
  expect([fighters[2].intent.targetId, fighters[3].intent.targetId]).toEqual([1, 1]);
  const events = act(fight, 'attack');
  expect([fighters[1].hp, damageIn(events, 0), fighters[5].hp]).toEqual([0, 40, 500]);
});

it('the battle is lost when Aro falls, and goes on when an ally does', () => {
  const outcomeOf = (id) => {
    const fight = skirmish([aro, FRIEND], [THUG]);
    fight.fighters[id].hp = 1;
    fight.fighters[2].intent = { ...fight.fighters[2].intent, targetId: id };
    act(fight, 'attack');
    act(fight, 'attack');
    return [fight.fighters[id].hp, fight.outcome];
  };
  expect([outcomeOf(0), outcomeOf(1)]).toEqual([
    [0, 'lost'],
    [0, null],
  ]);
});

it('a winning blow is not undone by the spines that it meets', () => {
  const fight = skirmish([aro], [{ ...POST, traits: [spined] }]);
  for (const fighter of fight.fighters) fighter.hp = 1;
  order(fight, 'attack');
  expect([fight.outcome, fight.fighters[0].hp]).toEqual(['won', 1]);
});

it('a critical hit deals half as much again, and the assist lessens only what the party takes', () => {
  const events = act(skirmish([aro], [THUG], { criticalChance: 1, damageTaken: 0.5 }), 'attack');
  expect([damageIn(events, 1), damageIn(events, 0)]).toEqual([150, 50]);
});

it('an ally on auto heals who needs it, spends no items, and leaves the dice alone', () => {
  const fight = skirmish([aro, pim], [THUG], { isRolled: true });
  act(fight, 'attack');
  fight.fighters[0].hp = 90;
  const { state } = fight.random;
  expect(bestChoice(fight, fight.fighters[1], false).command).toEqual({
    techniqueId: 'poultice',
    targetId: 0,
  });
  fight.fighters[1].ki = 0;
  expect(bestChoice(fight, fight.fighters[1], false).technique.kind).not.toBe('item');
  expect(bestChoice(fight, fight.fighters[1], true).technique.kind).toBe('item');
  expect(fight.random.state).toBe(state);
});
