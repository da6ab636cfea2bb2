// What events ask about a run.

import type { Descent } from '../../../descent';
import { isCurse } from '../../relics/catalogue';

export const isThief = ({ marks }: Descent) => marks.includes('thief');
export const isCursed = ({ relics }: Descent) => relics.some(isCurse);

export const needsSparks = (price: number) => (descent: Descent) =>
  descent.sparks < price ? 'You have too few Sparks.' : null;

export const needsRelic = ({ relics }: Descent) =>
  relics.length === 0 ? 'You have no relic.' : null;

export const needsUntempered = ({ relics }: Descent) =>
  relics.every(({ isTempered }) => isTempered) ? 'You have nothing to temper.' : null;

export const needsRoomFor = (relicId: string) => (descent: Descent) =>
  descent.relics.some(({ id }) => id === relicId) ? 'You have one just like it.' : null;
