import { expect, test } from 'vitest';
import { SETS } from '../../../game/duel/content/items';
import { SPECIALS } from '../../../game/duel/content/moves/specials';
import { PERKS } from '../../../game/duel/content/perks';
import { bout } from '../../support/duel';

const CAUSES = {
  hit: ({ perform }) => perform('down kick'),
  headHit: ({ them, perform }) =>
    Object.assign(them, { keepsGuard: false }) && perform('back strike'),
  crit: ({ you, them, perform }) => {
    you.patience = 999;
    them.keepsGuard = false;
    perform('neutral strike');
  },
  struck: ({ step, hold }) => [step('neutral', 'down kick'), hold(40)],
  floored: ({ step, hold }) => [step('neutral', 'down kick'), hold(40)],
  guarded: ({ step, hold }) => [step('neutral', 'neutral strike'), hold(40)],
  shadow: ({ you, step }) => Object.assign(you, { energy: 100 }) && step('neutral shadow'),
};

test.each(PERKS)('$name is set off by its trigger and its chance, and wears off', (perk) => {
  const attempt = (cause, isLucky) => {
    const player = { weapon: 'hairline', 'weapon.perk1': perk.id };
    const made = bout({ player, luck: (chance) => isLucky && chance === perk.chance });
    CAUSES[cause](made);
    return { ...made, target: perk.on === 'self' ? made.you : made.them };
  };
  const { target, hold } = attempt(perk.trigger, true);
  expect(target.effects.map((effect) => effect.perk)).toEqual([perk]);
  hold(perk.seconds * 60);
  expect(target.effects).toEqual([]);
  expect(attempt(perk.trigger, false).target.effects).toEqual([]);
  expect(attempt(perk.trigger === 'shadow' ? 'hit' : 'shadow', true).target.effects).toEqual([]);
});

const MEASURES = {
  dealt: ({ perform }) => perform('down kick').damage,
  taken: (made) => CAUSES.struck(made) && -made.you.hp,
  shadowDealt: ({ you, perform }) =>
    Object.assign(you, { shadowTicks: 99 }) && perform('down shadow').damage,
  critChance: ({ them, perform }) =>
    Object.assign(them, { keepsGuard: false }) && perform('neutral strike').damage,
  walkSpeed: ({ you, hold }) => hold(30, 'back') ?? -you.x,
  pierce: ({ them, perform }) => perform('neutral strike') && -them.hp,
  recharge: ({ you, perform }) => perform('neutral ranged') && -you.rangedCooldown,
  hpPerSecond: ({ you, hold }) => Object.assign(you, { hp: 50 }) && (hold(30) ?? you.hp),
  energyPerSecond: ({ you, hold }) => hold(30) ?? you.energy,
};
const used = [...PERKS.map(({ effect }) => effect), ...SETS.map(({ bonus }) => bonus)];

test.each([...new Set(used.flatMap(Object.keys))])('the modifier %s does what it says', (name) => {
  const [without, withIt] = [0, 0.5].map((amount) => {
    const made = bout({
      player: { 'armour.ability': 'ground-tide' },
      luck: (chance) => chance > 0.5,
    });
    made.you.effects = [{ perk: { effect: { [name]: amount } }, ticks: 999 }];
    return MEASURES[name](made);
  });
  expect(withIt).toBeGreaterThan(without);
});

test.each(SETS)('$name gives its bonus only when whole', ({ pieces, bonus }) => {
  expect(bout({ player: pieces }).you.kit.setBonus).toEqual(bonus);
  expect(bout({ player: { ...pieces, helm: 'brow-cloth' } }).you.kit.setBonus).toEqual({});
});

test.each(SPECIALS)('$name takes the place of up and forward', ({ id, name, slot }) => {
  const { you, step } = bout({
    player: { weapon: 'hairline', armour: 'lens-coat', [`${slot}.special`]: id },
  });
  step(`upForward ${slot === 'weapon' ? 'strike' : 'kick'}`);
  expect(you.action.technique.name).toBe(name);
});

test('armour sets the kicks and the unarmed moves', () => {
  const firsts = ['quarry-apron', 'road-wraps', 'lens-coat'].flatMap((armour) => {
    const { armed, bare } = bout({ player: { armour } }).you.kit;
    return [armed.kicks.neutral[0].name, bare.strikes.neutral[0].name];
  });
  expect(new Set(firsts).size).toBe(6);
});
