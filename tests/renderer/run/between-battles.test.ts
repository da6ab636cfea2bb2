import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ACTS } from '../../../game/run/descent/content/acts';
import { foeById } from '../../../game/run/descent/content/bestiary';
import { DEPTHS } from '../../../game/run/descent/content/depths';
import { foeAt } from '../../../game/run/descent/content/forms';
import { isCurse, RELICS } from '../../../game/run/descent/content/relics/catalogue';
import type { Descent, MapNode } from '../../../game/run/descent/descent';
import { found } from '../../../game/run/descent/progress/inventory';
import { nextAct } from '../../../game/run/descent/progress/travel';
import { describeNode, setLabel } from '../../../renderer/modes/run/descent/map/node-words';
import { stockOf, suggestionFrom } from '../../../renderer/modes/run/descent/offers/stock';
import { SPRITE_BOXES } from '../../../renderer/modes/run/descent/parts/sprite-boxes';
import { atGate } from '../../../tools/drive/descent/situations';

const nameOf = (id: string) => foeById(id).fighter.name;

it("has baked every act's map, hall, stall and resting place", () => {
  const pieces = [
    'offers/hall',
    'offers/stall',
    'offers/counter',
    'rest/back',
    'rest/bed',
    'rest/anvil',
    'rest/hearth',
  ];
  const names = [
    ...Object.keys(SPRITE_BOXES),
    ...ACTS.flatMap(({ id }) => pieces.map((piece) => piece.replace('/', `/${id}-`))),
  ];
  const isBaked = (name: string) => existsSync(`renderer/modes/run/descent/baked/${name}.webp`);
  expect(names.filter((name) => !isBaked(name))).toEqual([]);
});

it.each([...DEPTHS.keys()])('remembers what the stair healed at Depth %i', (depth) => {
  for (const hp of [1, 40]) {
    const below = nextAct(atGate(0, 1, { depth, hp }));
    expect(below.place).toEqual({ kind: 'map', healed: below.hp - hp });
  }
});

describe("a landing's words", () => {
  const run = atGate(1);
  const told = (node: Partial<MapNode>, descent = run) => {
    const plain = { ...run.map[0], isFierce: false, hasHazard: false };
    const { title, notes } = describeNode(descent, { ...plain, ...node });
    return { title, notes: notes.map(({ name, line }) => `${name} ${line}`).join(' ') };
  };

  it('name a pair, and both of its foes', () => {
    const [{ leadId, partnerId, name }] = ACTS[1].pairs;
    const { title, notes } = told({ foeId: leadId, partnerId });
    expect(title).toBe(name);
    expect(notes).toContain(`${nameOf(leadId)} and ${nameOf(partnerId)}`);
  });

  it("name a fierce form, whose it is, and the hazard's rule", () => {
    const { title, notes } = told({ foeId: 'sentry', isFierce: true, hasHazard: true });
    expect(title).toBe(foeAt('sentry', { isFierce: true }).fighter.name);
    expect(notes).toContain(nameOf('sentry'));
    expect(notes).toContain(ACTS[1].hazard.rule);
  });

  it('name the allies at the boss, and nowhere else', () => {
    const merciful = { ...run, allies: ['jack'] };
    expect(told({ kind: 'boss', foeId: 'minder' }, merciful).notes).toContain(nameOf('jack'));
    expect(told({}, merciful).notes).toBe('');
  });

  it('break a long label near its middle', () => {
    expect(setLabel('The Very Last Watch').text).toBe('The Very\nLast Watch');
    expect(setLabel('Last Breath')).toEqual({ text: 'Last Breath', scale: 1 });
  });
});

describe("the shop's first focus", () => {
  const relics = RELICS.map(({ id }) => found(id));
  const [curse, plain] = [relics.filter(isCurse)[0], relics.filter((each) => !isCurse(each))[0]];
  const wares = [curse, plain].map((relic) => ({ relic, price: 50, isSold: false }));
  const suggestedFor = (changes: Partial<Descent>) => {
    const run = atGate(0, 1, changes);
    return suggestionFrom(stockOf(run, { kind: 'shop', wares, hasHealed: false }, [curse]), run)
      ?.key;
  };

  it('is the tonic for the badly wounded', () => {
    expect(suggestedFor({ sparks: 99, hp: 5 })).toBe('healing');
  });

  it('is otherwise a relic that is no curse', () => {
    expect(suggestedFor({ sparks: 99 })).toBe(plain.id);
  });

  it('is no ware when only the lifting of a curse can be paid for', () => {
    expect(suggestedFor({ sparks: 40 })).toBeUndefined();
  });
});
