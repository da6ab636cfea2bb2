import { asPercent } from '../../../content/units';
import { healPlayer } from '../../../rules/damage';
import type { Relic } from '../../relic';
import { show } from '../../rules/relic-kit';
import { gainPips } from '../../rules/resolve';

const LEECH_HP = 2;

const snugCoffin: Relic = {
  id: 'snug-coffin',
  name: 'Snug Coffin',
  family: 'curse',
  power: [0.35, 0.2],
  describe: (less) => `Strikes and Arts deal double, in an arena ${asPercent(less)} narrower.`,
  makes: ['blows'],
  tuning: (less) => ({ arenaWidthScale: 1 - less, blowScale: 2 }),
  onStrike(battle, _less, _blow, own) {
    show(battle, own, 'shards');
  },
};

const glassHeart: Relic = {
  id: 'glass-heart',
  name: 'Glass Heart',
  family: 'curse',
  power: [2, 1],
  describe: (more) => `Your Art costs half, but each hit hurts ${more} more.`,
  makes: ['wounds'],
  uses: ['resolve'],
  tuning: (more) => ({ artCostScale: 0.5, frailty: more }),
  onHit(battle, _more, { at }, own) {
    show(battle, own, 'glint', 1, at);
  },
};

const corpseCandle: Relic = {
  id: 'corpse-candle',
  name: 'Corpse Candle',
  family: 'curse',
  power: [3, 4],
  describe: (times) => `Grazes give ${times} times the Resolve, but you see only by its light.`,
  makes: ['resolve'],
  uses: ['grazes'],
  tuning: (times) => ({ resolveGainScale: times, lightRadius: 4.2 }),
  onGraze(battle, _times, { at, isEcho }, own) {
    if (!isEcho) show(battle, own, 'glint', 0, at);
  },
};

const leechJar: Relic = {
  id: 'leech-jar',
  name: 'Leech Jar',
  family: 'curse',
  power: [0.15, 0.08],
  describe: (more) =>
    `A blow that is no miss heals ${LEECH_HP}, but bullets fly ${asPercent(more)} faster.`,
  makes: ['wounds'],
  tuning: (more) => ({ bulletSpeedScale: 1 + more }),
  onStrike(battle, _more, { grade }, own) {
    if (grade === 'miss') return;
    healPlayer(battle, LEECH_HP);
    show(battle, own, 'mend');
  },
};

const loadedDie: Relic = {
  id: 'loaded-die',
  name: 'Loaded Die',
  family: 'curse',
  power: [0.4, 0.2],
  describe: (more) => `A Perfect deals double, but your cursor runs ${asPercent(more)} faster.`,
  makes: ['blows'],
  uses: ['perfects'],
  tuning: (more) => ({ cursorSpeedScale: 1 + more }),
  onStrike(battle, _more, blow, own) {
    if (blow.grade !== 'perfect') return;
    blow.multiplier *= 2;
    show(battle, own, 'shards');
  },
};

const hungryShears: Relic = {
  id: 'hungry-shears',
  name: 'Hungry Shears',
  family: 'curse',
  power: [16, 26],
  describe: (more) => `Each blow deals ${more} more and costs 1 health, though never your last.`,
  makes: ['blows', 'wounds'],
  onStrike(battle, more, blow, own) {
    battle.state.playerHp = Math.max(1, battle.state.playerHp - 1);
    blow.bonus += more;
    show(battle, own, 'shards');
  },
};

const shortFuse: Relic = {
  id: 'short-fuse',
  name: 'Short Fuse',
  family: 'curse',
  power: [3, 4],
  describe: (pips) =>
    `A battle’s first wave gives ${pips} Resolve, but waves grow fiercer from the fourth.`,
  makes: ['resolve'],
  tuning: () => ({ calmTurnsScale: 0.5 }),
  onWaveStart(battle, pips, _wave, own) {
    if (battle.state.turn > 1) return;
    gainPips(battle, pips);
    show(battle, own, 'glint', 1);
  },
};

export const CURSES = [
  snugCoffin,
  glassHeart,
  corpseCandle,
  leechJar,
  loadedDie,
  hungryShears,
  shortFuse,
];
