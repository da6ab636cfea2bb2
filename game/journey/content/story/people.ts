// Those who speak, and never fight or sell.

import type { Person } from '../../character';

export const maren: Person = { id: 'maren', name: 'Maren' };
