import { describe, expect, test } from 'vitest';
import { SHOCK_CHANCE } from '../../../game/duel/rules/blows';
import { CHARGE_TICKS } from '../../../game/duel/rules/fighter';
import { bout, SWORD } from '../../support/duel';

describe('Bastion', () => {
  /** The foe is a few ticks into a slow swing when the player's blow arrives. */
  function interrupt(
    order,
    { swing = 'upForward strike', weapon = 'masons-mallet', ...options } = {},
  ) {
    const made = bout({
      player: { ...SWORD, 'weapon.ability': 'crescent-wake' },
      foe: { weapon },
      ...options,
    });
    made.you.shadowTicks = 600;
    made.step(order);
    made.hold(made.you.action.move.startUp - 7);
    made.step('neutral', swing);
    made.until(() => made.events.some(({ kind }) => kind === 'hit'));
    return [made.them.hp < 100, made.them.action.kind === 'attack'];
  }
  const critChance = bout({ player: SWORD }).you.kit.weapon.critChance;

  test('takes the damage, and swings on', () => {
    expect(interrupt('back strike')).toEqual([true, true]);
  });

  test.each([
    ['a crit', 'back strike', { luck: (chance) => chance === critChance }],
    ['a shock', 'back strike', { luck: (chance) => chance === SHOCK_CHANCE }],
    ['a shadow ability', 'forward shadow', {}],
    ['anything, in a light swing', 'back strike', { swing: 'neutral strike' }],
    ['anything, in another school', 'back strike', { weapon: 'ferry-pole' }],
  ])('is stopped by %s', (_, order, options) => {
    expect(interrupt(order, options)).toEqual([true, false]);
  });
});

describe('Reed', () => {
  function sweeps(weapon, takesOneAfter) {
    const { you, them, perform, until, step } = bout({ player: { weapon } });
    return Array.from({ length: 5 }, (_, index) => {
      const meet = () => {
        until(() => [you, them].every(({ action }) => action.kind === 'free'));
        Object.assign(you, { x: 0, slide: 0 });
        Object.assign(them, { x: 1.3, slide: 0 });
      };
      meet();
      if (index === takesOneAfter) step('neutral', 'down kick');
      meet();
      return Number(perform('down kick').damage.toFixed(1));
    });
  }

  test('earns a bonus after three hits, which one hit taken ends', () => {
    expect(sweeps('ferry-pole')).toEqual([7, 7, 7, 9.1, 9.1]);
    expect(sweeps('ferry-pole', 4)).toEqual([7, 7, 7, 9.1, 7]);
    expect(sweeps('pilgrims-edge')).toEqual([7, 7, 7, 7, 7]);
  });
});

describe('Glass', () => {
  function afterWaiting(ticks, keepsGuard, player = SWORD) {
    const made = bout({ player });
    made.them.keepsGuard = keepsGuard;
    made.hold(ticks);
    return { ...made, met: made.perform('neutral strike') };
  }

  test('charges to a crit, or to a guard break', () => {
    expect(afterWaiting(CHARGE_TICKS, false).met.isCrit).toBe(true);
    expect(afterWaiting(CHARGE_TICKS, true).met.breaksGuard).toBe(true);
  });

  test('needs the whole wait, and no other school has it', () => {
    expect(afterWaiting(CHARGE_TICKS - 1, true).met.kind).toBe('blocked');
    expect(afterWaiting(CHARGE_TICKS, true, { weapon: 'ferry-pole' }).met.kind).toBe('blocked');
  });

  test('spends the charge on one blow', () => {
    expect(afterWaiting(CHARGE_TICKS, false).you.patience).toBeLessThan(2);
  });
});
