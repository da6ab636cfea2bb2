import type { Character } from '../../character';
import type { Effect, Exchange } from '../../effect';
import { note, wound } from '../../rules/vitals';
import { bolt, stats, strike } from '../foes/moves';
import { exposed } from '../statuses';

const isRepeated = ({ attacker, technique }: Exchange) => attacker.last === technique;

const seenIt: Effect = {
  id: 'seen-it',
  name: 'Seen It',
  text: 'Dodges and answers whatever a fighter does twice running.',
  taken: (exchange) => (isRepeated(exchange) ? 0 : 1),
  afterTaking(fight, exchange) {
    if (!isRepeated(exchange)) return;
    note(fight, exchange.victim, 'Seen it');
    wound(fight, exchange.attacker, exchange.victim.stats.power * 0.7, seenIt);
  },
};

export const rival: Character = {
  id: 'kessa-dray',
  name: 'Kessa Dray',
  about: 'Never let anyone use the same move on her twice running.',
  isBoss: true,
  stats: stats(900, 74, 5, 85),
  traits: [seenIt],
  temper: 'bully',
  techniques: [
    strike('Snap Kick', 1.2),
    strike('Four Winds', 0.55, { hits: 4, rest: 2 }),
    bolt('Crosswind', 0.6, { reach: 'enemies', rest: 3, gives: [[exposed, 1]] }),
  ],
};
