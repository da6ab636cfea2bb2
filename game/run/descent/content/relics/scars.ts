import { asPercent } from '../../../content/units';
import { chipEnemy, healPlayer } from '../../../rules/damage';
import type { Battle } from '../../battle';
import type { Relic } from '../../relic';
import { destroyNear, show } from '../../rules/relic-kit';
import { gainPips } from '../../rules/resolve';

const BESIDE_UNITS = 1;
const SHARD_UNITS = 2;
const STITCH_HP = 1;
const MOST_PINS = 4;

function isBesideBullet({ state: { bullets, soul } }: Battle): boolean {
  for (let index = 0; index < bullets.count; index++)
    if (bullets.isFlying(index) && bullets.gap(index, soul.x, soul.y) < BESIDE_UNITS) return true;
  return false;
}

const redHourglass: Relic = {
  id: 'red-hourglass',
  name: 'Red Hourglass',
  family: 'scars',
  power: [0.55, 0.35],
  describe: (pace) =>
    `Under a third of your health, time runs at ${asPercent(pace)} beside a bullet.`,
  uses: ['wounds'],
  onTick(battle, pace, time, own) {
    const isOn = battle.state.playerHp * 3 < battle.player.stats.hp && isBesideBullet(battle);
    if (isOn && !own.isOn) show(battle, own, 'slow', BESIDE_UNITS);
    if (isOn) time.slowing *= pace;
    own.isOn = isOn;
  },
};

const brokenMirror: Relic = {
  id: 'broken-mirror',
  name: 'Broken Mirror',
  family: 'scars',
  power: [7, 12],
  describe: (damage) => `A hit throws out shards that cut down bullets and deal ${damage}.`,
  makes: ['scraps'],
  uses: ['wounds'],
  onHit(battle, damage, { at }, own) {
    show(battle, own, 'shards', SHARD_UNITS, at);
    destroyNear(battle, at, SHARD_UNITS);
    chipEnemy(battle, at, damage);
  },
};

const catgut: Relic = {
  id: 'catgut',
  name: 'Catgut',
  family: 'scars',
  power: [2, 4],
  describe: (most) => `After a hit, each of your next ${most} grazes sews back 1 health of it.`,
  uses: ['grazes', 'wounds'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onHit(_battle, most, { damage }, own) {
    own.count = Math.min(most, damage);
  },
  onGraze(battle, _most, _graze, own) {
    if (own.count === 0) return;
    own.count--;
    healPlayer(battle, STITCH_HP);
    show(battle, own, 'mend');
  },
};

const thornCrown: Relic = {
  id: 'thorn-crown',
  name: 'Thorn Crown',
  family: 'scars',
  power: [1, 2],
  describe: (pips) => `A hit gives ${pips} Resolve.`,
  makes: ['resolve'],
  uses: ['wounds'],
  onHit(battle, pips, { at }, own) {
    gainPips(battle, pips);
    show(battle, own, 'glint', 1, at);
  },
};

const stickingPlaster: Relic = {
  id: 'sticking-plaster',
  name: 'Sticking Plaster',
  family: 'scars',
  power: [4, 7],
  describe: (most) => `After a hit, your next wave without one heals ${most} of it.`,
  uses: ['wounds'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onHit(_battle, most, { damage }, own) {
    own.count = Math.min(most, damage);
  },
  afterWave(battle, _most, _wave, own) {
    if (own.count === 0 || battle.state.wave.hits > 0) return;
    healPlayer(battle, own.count);
    own.count = 0;
    show(battle, own, 'mend');
  },
};

const pincushion: Relic = {
  id: 'pincushion',
  name: 'Pincushion',
  family: 'scars',
  power: [18, 28],
  describe: (damage) =>
    `Each hit leaves a pin, up to ${MOST_PINS}. Your Art throws them, for ${damage} each.`,
  makes: ['blows'],
  uses: ['wounds', 'resolve'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onHit(battle, _damage, { at }, own) {
    own.count = Math.min(MOST_PINS, own.count + 1);
    show(battle, own, 'glint', 0, at);
  },
  onStrike(battle, damage, blow, own) {
    if (own.count === 0 || battle.state.step.kind !== 'art') return;
    blow.followUps.push(...Array<number>(own.count).fill(damage));
    own.count = 0;
    show(battle, own, 'shards');
  },
};

const blackRibbon: Relic = {
  id: 'black-ribbon',
  name: 'Black Ribbon',
  family: 'scars',
  power: [0.35, 0.55],
  describe: (share) =>
    `Once a run, a hit that would kill leaves you ${asPercent(share)} of your health.`,
  uses: ['wounds'],
  badge: ({ count }) => (count > 0 ? '×' : ''),
  onLethalHit(battle, share, { at }, own) {
    const { state, player, events } = battle;
    if (own.count > 0 || state.playerHp > 0) return;
    own.count = 1;
    state.playerHp = Math.round(player.stats.hp * share);
    events.push({ kind: 'survived' });
    show(battle, own, 'ward', SHARD_UNITS, at);
  },
};

export const SCARS = [
  redHourglass,
  brokenMirror,
  catgut,
  thornCrown,
  stickingPlaster,
  pincushion,
  blackRibbon,
];
