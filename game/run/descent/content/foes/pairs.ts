import { cannonade } from '../../../content/patterns/cannonade';
import { picketLine } from '../../../content/patterns/picket-line';
import type { Pair } from '../../foe';
import { duet } from '../../overlay';

const draft = (leadId: string, partnerId: string): Pair => ({
  leadId,
  partnerId,
  name: 'The Night Watch',
  tagline: 'One looks, and one shoots.',
  line: 'Two of us.',
  taunts: ['Two of us.'],
  waves: [duet('Covering Fire', picketLine, cannonade)],
});

export const OSSUARY_PAIRS: readonly Pair[] = [
  draft('sentry', 'blaster'),
  draft('sexton', 'mourner'),
];
export const PLAYGROUND_PAIRS: readonly Pair[] = [
  draft('blade', 'rift'),
  draft('jack', 'stuffing'),
];
export const SEAM_PAIRS: readonly Pair[] = [
  draft('swap-skeleton', 'swap-child'),
  draft('moth', 'dummy'),
];
