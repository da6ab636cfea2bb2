import { expect, test } from 'vitest';
import { ABILITIES } from '../../../game/duel/content/moves/abilities';
import { ABILITY_WAYS } from '../../../game/duel/rules/shadow';
import { bout } from '../../support/duel';

function inShadow({ id, slot }, gap) {
  const made = bout({ player: { [`${slot}.ability`]: id }, gap });
  made.you.shadowTicks = 6000;
  return { ...made, order: `${ABILITY_WAYS[slot]} shadow` };
}

const GAPS = [3.4, 2.6, 1.3];
const gapFor = (ability) =>
  GAPS.find((gap) => {
    const { perform, order } = inShadow(ability, gap);
    return perform(order)?.kind === 'hit';
  });

test('energy starts half full, and fills faster from damage taken than dealt', () => {
  const { you, them, perform } = bout();
  expect([you.energy, them.energy]).toEqual([50, 50]);
  perform('down kick');
  expect([you.energy, them.energy]).toEqual([54.2, 57.7]);
});

test('shadow form needs full energy, lasts 10 s and leaves none', () => {
  const { you, step, hold } = bout();
  you.energy = 99;
  step('neutral shadow');
  expect(you.shadowTicks).toBe(0);
  you.energy = 100;
  step('neutral shadow');
  hold(598);
  expect(you.shadowTicks).toBe(1);
  step();
  expect([you.shadowTicks, you.energy]).toEqual([0, 0]);
});

test.each(ABILITIES)('$name goes through a guard, and can be dodged', (ability) => {
  const gap = gapFor(ability);
  expect(gap).toBeDefined();
  // Only answers that start a human reaction after the press count.
  const escapes = ['down', 'up', 'upBack', 'downBack', 'downForward', 'back'].some((way) =>
    [15, 22, 30, 40].some((delay) => {
      const { fight, you, them, order, step, hold, until } = inShadow(ability, gap);
      step(order);
      hold(delay);
      until(() => you.action.kind === 'free' && fight.projectiles.length === 0, 'neutral', way);
      return them.hp === 100;
    }),
  );
  expect(escapes).toBe(true);
});

test.each(ABILITIES)('$name needs shadow form, and has its own cooldown', (ability) => {
  const { you, them, events, order, hold } = inShadow(ability, 11);
  const uses = () => events.filter(({ kind }) => kind === 'swung').length;
  them.action = { kind: 'pose', move: them.kit.armed.moves.kneel, tick: 0 };
  you.shadowTicks = 0;
  hold(5, order);
  expect(uses()).toBe(0);
  you.shadowTicks = 6000;
  hold(ability.cooldownSeconds * 60 - 1, order);
  expect(uses()).toBe(1);
  hold(60, order);
  expect(uses()).toBe(2);
});

test('the helm sets shadow damage, and the level of the ability adds to it', () => {
  const damage = (levels) => {
    const { you, perform } = bout({ player: { 'armour.ability': 'ground-tide' }, levels, gap: 3 });
    you.shadowTicks = 600;
    return perform('down shadow').damage;
  };
  expect(damage({ 'brow-cloth': 6 })).toBeCloseTo(damage({}) * 1.08 ** 5);
  expect(damage({ 'ground-tide': 6 })).toBeCloseTo(damage({}) * 1.3);
  expect(damage({ 'ferry-pole': 6 })).toBe(damage({}));
});
