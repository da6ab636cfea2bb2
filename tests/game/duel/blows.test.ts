import { describe, expect, test } from 'vitest';
import { WEAPONS } from '../../../game/duel/content/gear';
import { beginAttack } from '../../../game/duel/rules/attacks';
import { SHOCK_CHANCE } from '../../../game/duel/rules/blows';
import { styleOf, ticksLeft } from '../../../game/duel/rules/fighter';
import { hitboxesOf } from '../../../game/duel/rules/hitboxes';
import { bout, SWORD, TECHNIQUES } from '../../support/duel';

/** One order against a foe who cannot guard. */
function strike(order, options = {}) {
  const made = bout({ player: SWORD, ...options });
  made.them.keepsGuard = false;
  return { ...made, hit: made.perform(order) };
}

describe('guard', () => {
  test('is automatic, standing still or walking, and lets a tenth through', () => {
    for (const way of ['neutral', 'forward']) {
      const { them, perform } = bout({ player: SWORD });
      expect(perform('neutral strike', way).kind).toBe('blocked');
      expect(them.hp).toBeCloseTo(99.4);
    }
  });

  test('is down while attacking', () => {
    const { step, perform } = bout({ player: SWORD });
    step('neutral', 'down kick');
    expect(perform('forward strike').kind).toBe('hit');
  });

  test('never loses the last point of health', () => {
    const { them, perform } = bout({ player: SWORD });
    them.hp = 1.1;
    perform('neutral strike');
    expect(them.hp).toBe(1);
  });

  test.each([
    ['a sweep', 'down kick', 'neutral', 'hit'],
    ['a sweep', 'down kick', 'down', 'blocked'],
    ['an overhead', 'back strike', 'neutral', 'blocked'],
    ['an overhead', 'back strike', 'down', 'hit'],
  ])('%s (%s) against "%s" is %s', (_, order, guard, result) => {
    expect(bout({ player: SWORD, gap: 1.3 }).perform(order, guard).kind).toBe(result);
  });
});

describe('a throw', () => {
  test.each([
    ['forward', 1],
    ['back', -1],
  ])('%s beats a guard, and lands the foe on that side', (way, side) => {
    const { you, them, perform } = bout({ gap: 1 });
    expect(perform(`${way} strike`)).toMatchObject({ kind: 'hit', damage: expect.closeTo(11) });
    expect(Math.sign(them.x - you.x)).toBe(side);
  });

  test('misses a ducking fighter', () => {
    const { events, perform } = bout({ gap: 1 });
    expect(perform('forward strike', 'down')).toBeUndefined();
    expect(events[0].technique.throws).toBe('forward');
  });

  test('is an ordinary strike from further off', () => {
    expect(bout({ player: SWORD }).perform('forward strike').source).toBe('weapon');
  });
});

describe('a blow', () => {
  test('lands only during its active frames, where the blade is', () => {
    const { you, events, step, until } = bout({ player: SWORD });
    step('neutral strike');
    until(() => events.some(({ kind }) => kind === 'blocked'));
    const { tick, move } = you.action;
    const [{ from, to }] = hitboxesOf(you);
    expect(tick).toBeGreaterThan(move.startUp);
    expect(tick).toBeLessThanOrEqual(move.startUp + move.active);
    expect(events.at(-1).at.x).toBeLessThan(Math.max(from.x, to.x) + 0.4);
    expect(strike('neutral strike', { gap: 2.6 }).hit).toBeUndefined();
  });

  test('at head height passes over a ducking foe', () => {
    const order = ['forward kick', 'down'];
    expect(bout({ gap: 1.7 }).perform(...order)).toBeUndefined();
    expect(bout({ gap: 1.7 }).perform(order[0]).kind).toBe('blocked');
  });

  test('hurts 30% more on the head', () => {
    expect(strike('back strike').hit).toMatchObject({
      isHead: true,
      damage: expect.closeTo(9 * 1.3),
    });
    expect(strike('down kick').hit).toMatchObject({ isHead: false, damage: 7 });
  });

  test.each(WEAPONS.filter(({ rarity }) => rarity === 'common'))(
    'of $name that lands cannot be punished',
    ({ id }) => {
      const quickest = Math.min(
        ...TECHNIQUES.filter(({ technique }) => technique.blow).map(
          ({ technique }) => technique.move.startUp,
        ),
      );
      const behind = Object.values(bout({ player: { weapon: id } }).you.kit.armed.strikes)
        .flat()
        .map((technique) => {
          const { fight, you, them, until } = bout({ player: { weapon: id }, gap: 1.3 });
          them.keepsGuard = false;
          beginAttack(fight, you, [technique], { button: 'strike', way: 'neutral' });
          until(() => them.hp < 100 || you.action.kind === 'free');
          return them.action.kind === 'hurt' ? ticksLeft(you) - ticksLeft(them) : 0;
        });
      expect(Math.max(...behind)).toBeLessThan(quickest);
    },
  );

  test('stops time for a moment', () => {
    const { fight, you, step, until, hold } = bout({ player: SWORD });
    step('neutral strike');
    until(() => fight.hitStop > 0);
    const before = [you.action.tick, fight.clock];
    hold(fight.hitStop);
    expect([you.action.tick, fight.clock]).toEqual(before);
  });

  test("crits at the weapon's own chance, for half as much again, and knocks down", () => {
    const { critChance } = bout({ player: SWORD }).you.kit.weapon;
    const luck = (chance) => chance === critChance;
    const { hit, them } = strike('neutral strike', { luck });
    expect([hit.isCrit, them.action.kind]).toEqual([true, 'down']);
    expect(hit.damage).toBeCloseTo(strike('neutral strike').hit.damage * 1.5);
    expect(strike('down kick', { luck }).hit.isCrit).toBe(false);
  });

  test('cannot touch a fighter who is down or getting up', () => {
    const { them, perform, until } = strike('down kick');
    expect(them.action.kind).toBe('down');
    expect(perform('downForward strike')).toBeUndefined();
    until(() => them.action.kind === 'free');
  });

  test('follows the gear on both sides, and the damage assist', () => {
    const sweep = (options) => strike('down kick', options).hit.damage;
    expect(sweep({ levels: { 'road-wraps': 6 } })).toBeCloseTo(7 * 1.08 ** 5);
    expect(sweep({ foe: { armour: 'wardens-plate' } })).toBeCloseTo(7 / 1.08 ** 4);
    const { you, hold, step } = bout({ assists: { damageTaken: 0.5, wideTiming: false } });
    step('neutral', 'down kick');
    hold(40);
    expect(you.hp).toBe(96.5);
  });
});

test('a shock disarms until the weapon is picked up', () => {
  const { them, hit, until, hold } = strike('back strike', {
    luck: (chance) => chance === SHOCK_CHANCE,
  });
  expect([hit.isShock, styleOf(them)]).toEqual([true, them.kit.bare]);
  hold(60, 'neutral', 'down');
  expect(them.droppedAt).not.toBeNull();
  until(() => Math.abs(them.x - them.droppedAt) < 0.5, 'neutral', 'back');
  hold(30, 'neutral', 'down');
  expect(styleOf(them)).toBe(them.kit.armed);
});

describe('the ranged weapon', () => {
  test('hits a foe who stands, and can be ducked or jumped', () => {
    const shoot = (way) => bout({ gap: 5 }).perform('neutral ranged', way);
    expect([shoot('neutral').kind, shoot('down')]).toEqual(['hit', undefined]);
    const { fight, them, step, until } = bout({ gap: 5 });
    step('neutral ranged');
    until(() => fight.projectiles[0]?.x > them.x - 3.4);
    until(() => fight.projectiles.length === 0, 'neutral', 'up');
    expect(them.hp).toBe(100);
  });

  test('has a cooldown', () => {
    const { you, events, hold } = bout({ gap: 11 });
    const shots = () => events.filter(({ kind }) => kind === 'swung').length;
    hold(you.kit.ranged.cooldownSeconds * 60 - 1, 'neutral ranged', 'down');
    expect(shots()).toBe(1);
    hold(3, 'neutral ranged', 'down');
    expect(shots()).toBe(2);
  });
});
