import { actOf } from '../../../../../game/run/descent/content/acts';
import { relicById } from '../../../../../game/run/descent/content/relics/catalogue';
import type { Descent } from '../../../../../game/run/descent/descent';
import type { Family } from '../../../../../game/run/descent/relic';
import { ACT_DRESS } from '../parts/act-dress';
import type { StockItem } from './stock';

const GREETINGS = [
  'Six hands, dear, and not one gives refunds.',
  'Everything here had one careful owner. Well. One owner.',
];

const PITCHES: Record<Family, string> = {
  nerve: 'The last owner got very close indeed.',
  tempo: 'Keeps perfect time. I have asked for it back.',
  scars: 'That stain is part of the pattern.',
  orbit: 'It comes round. They all do, in the end.',
  shift: 'This way up. Usually.',
  curse: 'Cheap, yes. No reason. Do not shake it.',
  keepsake: 'Sentimental value. I charge for that.',
};

const THANKS: Record<StockItem['kind'], string> = {
  relic: 'Wear it in good health. I shall have it back after.',
  healing: 'There. You look almost perishable.',
  lifting: 'Snip. I know just who to sell that to.',
};

export function greeting(descent: Descent): string {
  const all = [...GREETINGS, ACT_DRESS[actOf(descent).id].welcome];
  return all[(descent.seed + descent.act) % all.length];
}

export function patterFor(item: StockItem): string {
  if (item.availability === 'sold') return THANKS[item.kind];
  if (item.availability === 'needless') return 'Not a scratch on you. How inconsiderate.';
  if (item.availability === 'dear') return 'Looking is free. I am working on that.';
  if (item.kind === 'healing') return 'Fresh today. Never ask whose.';
  if (item.kind === 'lifting') return 'Hold still. This will only hurt your purse.';
  return PITCHES[relicById(item.relic.id).family];
}
