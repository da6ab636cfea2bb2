import { toTicks } from '../../../../core/time';
import { asSeconds } from '../../../content/units';
import { travelOf } from '../../../rules/contact';
import { chipEnemy } from '../../../rules/damage';
import type { Relic } from '../../relic';
import { show, tendMote } from '../../rules/relic-kit';
import { pipsOf } from '../../rules/resolve';

const ORRERY_REST_SECONDS = 0.5;

const paleMoon: Relic = {
  id: 'pale-moon',
  name: 'Pale Moon',
  family: 'orbit',
  power: [1, 0.4],
  describe: (rest) => `A mote circles you, and can eat a bullet every ${asSeconds(rest)}.`,
  makes: ['scraps'],
  hasMote: true,
  onTick(battle, rest, _time, own) {
    tendMote(battle, own, true, rest);
  },
};

const plumbLine: Relic = {
  id: 'plumb-line',
  name: 'Plumb Line',
  family: 'orbit',
  power: [0.5, 0.25],
  describe: (seconds) =>
    `Stand still for ${asSeconds(seconds)} to grow a mote, which stays until it has eaten.`,
  makes: ['scraps'],
  hasMote: true,
  onTick(battle, seconds, _time, own) {
    // The count is of ticks spent still, and it holds once the mote has grown.
    const isGrown = own.count >= toTicks(seconds);
    if (!isGrown) own.count = travelOf(battle.state.soul) > 0 ? 0 : own.count + 1;
    if (tendMote(battle, own, isGrown, 0)) own.count = 0;
  },
};

const cometTail: Relic = {
  id: 'comet-tail',
  name: 'Comet Tail',
  family: 'orbit',
  power: [2, 3],
  describe: (damage) => `Each bullet that a relic eats or bursts flies at the foe for ${damage}.`,
  uses: ['scraps'],
  needsFeeding: true,
  onDestroy(battle, damage, at, own) {
    show(battle, own, 'glint', 0, at);
    chipEnemy(battle, at, damage);
  },
};

const littleOrrery: Relic = {
  id: 'little-orrery',
  name: 'Little Orrery',
  family: 'orbit',
  power: [2, 1],
  describe: (pips) => `While you hold ${pips} Resolve, a mote can eat 2 bullets a second.`,
  makes: ['scraps'],
  uses: ['resolve'],
  hasMote: true,
  onTick(battle, pips, _time, own) {
    tendMote(battle, own, pipsOf(battle.state.resolve) >= pips, ORRERY_REST_SECONDS);
  },
};

export const ORBIT = [paleMoon, plumbLine, cometTail, littleOrrery];
