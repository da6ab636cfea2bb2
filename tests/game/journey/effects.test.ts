import { describe, expect, it } from 'vitest';
import { strike } from '../../../game/journey/content/foes/moves';
import * as traits from '../../../game/journey/content/foes/traits';
import { FORMS } from '../../../game/journey/content/forms';
import { aro } from '../../../game/journey/content/hero';
import * as statuses from '../../../game/journey/content/statuses';
import { give } from '../../../game/journey/rules/holding';
import { awaited } from '../../../game/journey/rules/turns';
import {
  act,
  damageIn,
  FRIEND,
  order,
  POST,
  skirmish,
  statusesOf,
  THUG,
} from '../../support/journey';

const byId = (module, wanted) => Object.values(module).find(({ id }) => id === wanted);

describe('a form', () => {
  // After entering it and attacking once: damage to the foe and to its friend, Aro's health, his ki.
  const RESULTS = {
    kindle: [130, 0, 400, 87],
    gale: [168, 0, 400, 79],
    basalt: [120, 0, 445, 80],
    tempest: [135, 34, 400, 72],
    corona: [140, 0, 400, 64],
    eclipse: [175, 0, 398, 53],
  };

  it.each(FORMS.map(({ id }) => id))(
    '%s raises power, costs ki to enter and to hold, and has its own gift',
    (id) => {
      const fight = skirmish([aro], [THUG, POST]);
      const [hero] = fight.fighters;
      hero.hp = 500;
      act(fight, id);
      const events = act(fight, 'attack');
      expect([damageIn(events, 1), damageIn(events, 2), hero.hp, hero.ki]).toEqual(RESULTS[id]);
    },
  );

  it('Corona makes skills cheaper, and Gale adds nothing to ki blows', () => {
    const [gilded, windy] = [skirmish(), skirmish()];
    act(gilded, 'corona');
    order(gilded, 'tide-cannon');
    act(windy, 'gale');
    expect([gilded.fighters[0].ki, damageIn(order(windy, 'tide-cannon'), 1)]).toEqual([44, 360]);
  });

  it('does not take the turn, but changes only once in it', () => {
    const fight = skirmish([aro, FRIEND]);
    act(fight, 'kindle');
    expect(awaited(fight).id).toBe(0);
    expect(() => order(fight, 'gale')).toThrow('One change of form a turn');
  });

  it('is lost when it cannot be paid for, or is let go', () => {
    const [poor, bored] = [skirmish(), skirmish()];
    act(poor, 'eclipse');
    expect(act(poor, 'horizon-line')).toContainEqual({
      kind: 'transformed',
      fighter: 0,
      form: null,
    });
    for (const id of ['kindle', 'attack', 'revert']) act(bored, id);
    expect([poor.fighters[0].form, bored.fighters[0].form]).toEqual([null, null]);
  });
});

describe('a status', () => {
  it.each([
    ['weakened', 70, 100],
    ['inspired', 135, 100],
    ['exposed', 100, 130],
    ['shielded', 100, 65],
    ['burning', 100, 170],
  ])('%s: deals %i and takes %i, for just its turns', (id, dealt, taken) => {
    const fight = skirmish([aro], [THUG]);
    give(fight, fight.fighters[0], [byId(statuses, id), 1]);
    const first = act(fight, 'attack');
    act(fight, 'attack');
    expect([damageIn(first, 1), damageIn(first, 0), statusesOf(fight.fighters[0])]).toEqual([
      dealt,
      taken,
      [],
    ]);
  });

  it('mending heals, and sealed bars skills alone', () => {
    const fight = skirmish();
    const [hero] = fight.fighters;
    hero.hp = 500;
    for (const status of [statuses.mending, statuses.sealed]) give(fight, hero, [status, 2]);
    expect(() => order(fight, 'squall')).toThrow('Skills are sealed');
    act(fight, 'attack');
    expect(hero.hp).toBe(580);
  });

  it('Guard takes 60% off and keeps harmful effects away, and Charge leaves a fighter open', () => {
    const poisoner = {
      ...THUG,
      techniques: [strike('Sting', 1, { gives: [[statuses.weakened, 2]] })],
    };
    const fight = skirmish([aro], [poisoner], { startingKi: 0 });
    expect([damageIn(act(fight, 'guard'), 0), statusesOf(fight.fighters[0])]).toEqual([40, []]);
    expect([
      damageIn(act(fight, 'charge'), 0),
      statusesOf(fight.fighters[0]),
      fight.fighters[0].ki,
    ]).toEqual([115, ['weakened'], 57]);
  });

  it('a stun costs one turn, and cannot be chained', () => {
    const fight = skirmish([aro], [THUG]);
    expect(damageIn(act(fight, 'anchor-drop'), 0)).toBe(0);
    give(fight, fight.fighters[1], [statuses.stunned, 1]);
    expect(damageIn(act(fight, 'attack'), 0)).toBe(100);
  });
});

describe('a trait', () => {
  const against = (id, technique) =>
    act(skirmish([aro], [{ ...POST, traits: [byId(traits, id)] }]), technique);

  it.each([
    ['plated', 50, 170],
    ['glazed', 140, 85],
    ['waxen', 100, 272],
  ])('%s takes %i from a strike and %i from a bolt', (id, struck, shot) => {
    expect([
      damageIn(against(id, 'attack'), 1),
      damageIn(against(id, 'skipping-stone'), 1),
    ]).toEqual([struck, shot]);
  });

  it('spined hurts only a striker, and thirsty drains ki', () => {
    expect([
      damageIn(against('spined', 'attack'), 0),
      damageIn(against('spined', 'squall'), 0),
    ]).toEqual([40, 0]);
    expect(against('thirsty', 'attack')).toContainEqual({
      kind: 'kiShifted',
      fighter: 0,
      amount: -6,
    });
  });

  it('below half health, the desperate hit harder and the loyal step in', () => {
    const fight = skirmish(
      [aro],
      [
        { ...THUG, traits: [traits.desperate] },
        { ...POST, traits: [traits.loyal] },
      ],
    );
    fight.fighters[1].hp = 499;
    const events = act(fight, 'attack');
    expect([0, 1, 2].map((id) => damageIn(events, id))).toEqual([150, 0, 100]);
  });

  it('volatile bursts on its own side', () => {
    const fight = skirmish([aro], [{ ...POST, traits: [traits.volatile] }, POST]);
    fight.fighters[1].hp = 1;
    expect(damageIn(act(fight, 'attack'), 2)).toBe(200);
  });
});
