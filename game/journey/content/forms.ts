import type { Form } from '../effect';
import { enemiesOf, heal, wound } from '../rules/vitals';
import type { Technique } from '../technique';

export const kindle: Form = {
  id: 'kindle',
  name: 'Kindle',
  text: 'The first fire, and the cheapest to keep lit.',
  might: 1.3,
  entry: 15,
  upkeep: 4,
};

export const gale: Form = {
  id: 'gale',
  name: 'Gale',
  text: 'Strikes hit a further 40% harder.',
  might: 1.2,
  entry: 20,
  upkeep: 7,
  dealt: ({ blow }) => (blow.force === 'strike' ? 1.4 : 1),
};

export const basalt: Form = {
  id: 'basalt',
  name: 'Basalt',
  text: 'Takes 45% less.',
  might: 1.2,
  entry: 20,
  upkeep: 6,
  taken: () => 0.55,
};

export const tempest: Form = {
  id: 'tempest',
  name: 'Tempest',
  text: 'A quarter of each aimed blow arcs to every other foe but a boss.',
  might: 1.35,
  entry: 25,
  upkeep: 9,
  afterDealing(fight, { attacker, victim, technique }, damage) {
    if (technique.reach !== 'enemy') return;
    for (const foe of enemiesOf(fight, attacker))
      if (foe !== victim && !foe.character.isBoss) wound(fight, foe, damage / 4, tempest);
  },
};

export const corona: Form = {
  id: 'corona',
  name: 'Corona',
  text: 'Skills cost 35% less.',
  might: 1.4,
  entry: 30,
  upkeep: 12,
  kiCost: 0.65,
};

export const eclipse: Form = {
  id: 'eclipse',
  name: 'Eclipse',
  text: 'Heals by a tenth of the damage dealt, but takes 20% more.',
  might: 1.75,
  entry: 35,
  upkeep: 18,
  taken: () => 1.2,
  afterDealing: (fight, { attacker }, damage) => heal(fight, attacker, damage / 10),
};

export const FORMS: readonly Form[] = [kindle, gale, basalt, tempest, corona, eclipse];

export function describeForm({ might, upkeep, text }: Form): string {
  return `Power ×${might}, for ${upkeep} ki a turn. ${text}`;
}

export function transformInto(form: Form): Technique {
  const { id, name, entry } = form;
  return {
    id,
    name,
    text: describeForm(form),
    kind: 'transform',
    reach: 'self',
    ki: entry,
    becomes: form,
  };
}

export const revert: Technique = {
  id: 'revert',
  name: 'Let go',
  text: 'Return to your own shape, and stop paying to hold a form.',
  kind: 'transform',
  reach: 'self',
  ki: 0,
  becomes: null,
};
