import { SOUL_SHIFTS } from '../../../pattern';
import { chipEnemy, healPlayer } from '../../../rules/damage';
import { floorOf } from '../../../rules/soul';
import type { Relic } from '../../relic';
import { destroyNear, show } from '../../rules/relic-kit';

const SHOCK_UNITS = 2.2;
/** Half the height of a full jump. */
const HIGH_UNITS = 1.5;

const leadBoots: Relic = {
  id: 'lead-boots',
  name: 'Lead Boots',
  family: 'shift',
  power: [3, 5],
  describe: (damage) =>
    `Foes favour Weight. Landing a high jump sends out a shock that deals ${damage}.`,
  makes: ['shifts', 'scraps'],
  invites: ['weight'],
  onTick({ state: { soul, arena, wave } }, _damage, _time, own) {
    own.isOn = wave.shift === 'weight' && (own.isOn || soul.y > floorOf(arena) + HIGH_UNITS);
  },
  afterWave(_battle, _damage, _wave, own) {
    own.isOn = false;
  },
  onLand(battle, damage, at, own) {
    if (!own.isOn) return;
    own.isOn = false;
    show(battle, own, 'shock', SHOCK_UNITS, at);
    destroyNear(battle, at, SHOCK_UNITS);
    chipEnemy(battle, at, damage);
  },
};

const secondFace: Relic = {
  id: 'second-face',
  name: 'Second Face',
  family: 'shift',
  power: [12, 20],
  describe: (damage) =>
    `Foes favour Twin. After any soul shift, your Twin strikes too, for ${damage}.`,
  makes: ['shifts', 'blows'],
  uses: ['shifts'],
  invites: ['twin'],
  badge: ({ count }, damage) => (count > 0 ? `+${damage}` : ''),
  afterWave({ state }, _damage, _wave, own) {
    if (state.wave.shift) own.count = 1;
  },
  onStrike(battle, damage, blow, own) {
    if (own.count === 0) return;
    own.count = 0;
    blow.followUps.push(damage);
    show(battle, own, 'shards', 0, { x: 2, y: 0 });
  },
};

const silverSalver: Relic = {
  id: 'silver-salver',
  name: 'Silver Salver',
  family: 'shift',
  power: [2, 3],
  describe: (damage) => `Foes favour Guard. Its shield sends each bullet back for ${damage}.`,
  makes: ['shifts'],
  invites: ['guard'],
  onBlock(battle, damage, at, own) {
    show(battle, own, 'glint', 0, at);
    chipEnemy(battle, at, damage);
  },
};

const spinningTop: Relic = {
  id: 'spinning-top',
  name: 'Spinning Top',
  family: 'shift',
  power: [3, 5],
  describe: (hp) => `Foes favour soul shifts. Coming through one unhurt heals ${hp}.`,
  makes: ['shifts'],
  uses: ['shifts'],
  invites: SOUL_SHIFTS,
  afterWave(battle, hp, _wave, own) {
    const { shift, hits } = battle.state.wave;
    if (!shift || hits > 0) return;
    healPlayer(battle, hp);
    show(battle, own, 'mend');
  },
};

export const SHIFT = [leadBoots, secondFace, silverSalver, spinningTop];
