import { toTicks } from '../../../core/time';
import type { Fighter } from '../../fighter';
import { healPlayer } from '../../rules/damage';
import type { Art } from '../art';
import { addShield, lull } from '../rules/relic-kit';
import { gainPips } from '../rules/resolve';

type Twist = Pick<Art, 'twist' | 'multiplier' | 'onLand' | 'onNextWave'>;

const shielding: Twist = {
  twist: 'Leaves a shield that stops one hit.',
  multiplier: 1.6,
  onLand: (battle) => void addShield(battle),
};
const healing = (hp: number): Twist => ({
  twist: `Heals ${hp}.`,
  multiplier: 1.6,
  onLand: (battle) => healPlayer(battle, hp),
});
const refunding: Twist = {
  twist: 'A Perfect gives back 1 Resolve.',
  onLand: (battle, grade) => gainPips(battle, Number(grade === 'perfect')),
};
const slowing = (seconds: number): Twist => ({
  twist: `The next wave runs at half speed for ${seconds}s.`,
  onNextWave: (battle) => lull(battle, seconds),
});
const veiling = (seconds: number): Twist => ({
  twist: `Nothing can touch you for the first ${seconds}s of the next wave.`,
  onNextWave({ state }) {
    state.soul.shieldTicks = toTicks(seconds);
  },
});
const reflecting = (seconds: number): Twist => ({
  twist: `You reflect bullets for the first ${seconds}s of the next wave.`,
  multiplier: 1.6,
  onNextWave({ state, events }) {
    state.mirrorTicks = toTicks(seconds);
    events.push({ kind: 'effectBegan', effect: 'reflect' });
  },
});
const crushing = (multiplier: number): Twist => ({
  twist: `Deals ${multiplier} times a strike, where most Arts deal 2.`,
  multiplier,
});

const ARTS: Partial<Record<string, Art>> = {
  sentry: { name: 'Searchlight', kind: 'mark', motif: 'beam', ...shielding },
  blaster: { name: 'Big Finish', kind: 'charge', motif: 'beam', ...crushing(2.5) },
  classic: { name: 'Three-Step', kind: 'beats', motif: 'rings', ...refunding },
  vanguard: { name: 'Drill Call', kind: 'arrows', motif: 'blades', ...shielding },
  little: { name: 'Finders Keepers', kind: 'gather', motif: 'stars', ...healing(4) },
  undersell: { name: 'Loose Change', kind: 'gather', motif: 'coins', ...refunding },
  phase: { name: 'Elsewhere', kind: 'mark', motif: 'rings', ...veiling(2.5) },
  scientist: { name: 'Triangulate', kind: 'cross', motif: 'beam', ...slowing(3) },
  dust: { name: 'Long Harvest', kind: 'charge', motif: 'blades', ...slowing(4) },
  'swap-skeleton': { name: 'Sleight', kind: 'arrows', motif: 'stars', ...reflecting(2.5) },
  'last-breath': { name: 'Rekindle', kind: 'charge', motif: 'flames', ...healing(4) },
  blade: { name: 'Three Cuts', kind: 'beats', motif: 'blades', ...crushing(2.4) },
  rift: { name: 'Pinhole', kind: 'cross', motif: 'rings', ...veiling(2) },
  'fallen-child': { name: 'Ring of Posies', kind: 'gather', motif: 'flames', ...healing(5) },
  mercybreaker: { name: 'Verdict', kind: 'cross', motif: 'blades', ...crushing(2.6) },
  'red-echo': { name: 'Say It Again', kind: 'beats', motif: 'flames', ...reflecting(3) },
  'swap-child': { name: 'Which Hand', kind: 'arrows', motif: 'coins', ...refunding },
};

/** For a fighter that has none of its own. */
const PLAIN_ART: Art = { name: 'Wind-Up', kind: 'charge', motif: 'beam', ...refunding };

export function artOf({ id }: Pick<Fighter, 'id'>): Art {
  return ARTS[id] ?? PLAIN_ART;
}
