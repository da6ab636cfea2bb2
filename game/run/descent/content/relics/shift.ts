import type { Point } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import type { EffectState } from '../../../effect';
import { SOUL_SHIFTS } from '../../../pattern';
import { chipEnemy, healPlayer } from '../../../rules/damage';
import { floorOf } from '../../../rules/soul';
import type { Battle } from '../../battle';
import type { Relic } from '../../relic';
import { addShield, destroyNear, show } from '../../rules/relic-kit';

const SHOCK_UNITS = 2.2;
/** Half the height of a full jump. */
const HIGH_UNITS = 1.5;

function shock(battle: Battle, own: EffectState, at: Point, damage: number): void {
  show(battle, own, 'shock', SHOCK_UNITS, at);
  destroyNear(battle, at, SHOCK_UNITS);
  chipEnemy(battle, at, damage);
}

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
    shock(battle, own, at, damage);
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

const rollerSkate: Relic = {
  id: 'roller-skate',
  name: 'Roller Skate',
  family: 'shift',
  power: [3, 5],
  describe: (damage) =>
    `Foes favour Rails. A hop sends out a shock that deals ${damage}, once a second.`,
  makes: ['shifts', 'scraps'],
  invites: ['rails'],
  onTick(battle, damage, _time, own) {
    const { soul, wave } = battle.state;
    const isHopping = wave.shift === 'rails' && soul.y !== soul.previousY;
    const isTakingOff = isHopping && !own.isOn;
    own.isOn = isHopping;
    own.ticks = Math.max(0, own.ticks - 1);
    if (!isTakingOff || own.ticks > 0) return;
    own.ticks = toTicks(1);
    shock(battle, own, { x: soul.x, y: soul.y }, damage);
  },
};

const chrysalis: Relic = {
  id: 'chrysalis',
  name: 'Chrysalis',
  family: 'shift',
  power: [1, 2],
  describe: (most) =>
    most === 1
      ? 'If you have no shield, a soul shift leaves one. It stops a hit.'
      : `A soul shift leaves a shield that stops a hit, up to ${most} at once.`,
  uses: ['shifts'],
  onWaveStart(battle, most, _wave, own) {
    if (battle.state.wave.shift && addShield(battle, most)) show(battle, own, 'ward');
  },
};

const weathervane: Relic = {
  id: 'weathervane',
  name: 'Weathervane',
  family: 'shift',
  power: [12, 20],
  describe: (most) =>
    `Each soul shift without a hit adds 1 to every blow of the run, up to ${most}.`,
  makes: ['blows'],
  uses: ['shifts'],
  badge: ({ count }) => (count > 0 ? `+${count}` : ''),
  afterWave(battle, most, _wave, own) {
    const { shift, hits } = battle.state.wave;
    if (!shift || hits > 0 || own.count >= most) return;
    own.count++;
    show(battle, own, 'glint', 1);
  },
  onStrike(battle, _most, blow, own) {
    if (own.count > 0) show(battle, own, 'shards');
    blow.bonus += own.count;
  },
};

export const SHIFT = [
  leadBoots,
  secondFace,
  silverSalver,
  spinningTop,
  rollerSkate,
  chrysalis,
  weathervane,
];
