import { asPercent } from '../../../content/units';
import { grazeRadius } from '../../../rules/contact';
import { chipEnemy } from '../../../rules/damage';
import { trigger } from '../../../rules/effects';
import type { Relic } from '../../relic';
import { addShield, destroyNear, show } from '../../rules/relic-kit';
import { pipsOf } from '../../rules/resolve';

const BELL_UNITS = 3;
const WAGER_WORTH = 3;
const COAL_PIPS = 2;
const RAG_GRAZES = 3;

const closeShave: Relic = {
  id: 'close-shave',
  name: 'Close Shave',
  family: 'nerve',
  power: [8, 14],
  describe: (most) => `Each graze adds 1 to your next strike, up to ${most}.`,
  makes: ['blows'],
  uses: ['grazes'],
  badge: ({ count }) => (count > 0 ? `+${count}` : ''),
  onGraze(battle, most, _graze, own) {
    if (own.count >= most) return;
    own.count++;
    show(battle, own);
  },
  onStrike(battle, _most, blow, own) {
    if (own.count > 0) show(battle, own, 'shards');
    blow.bonus += own.count;
    own.count = 0;
  },
};

const passingBell: Relic = {
  id: 'passing-bell',
  name: 'Passing Bell',
  family: 'nerve',
  power: [12, 9],
  describe: (grazes) => `${grazes} grazes without a hit burst the bullets near you.`,
  makes: ['scraps'],
  uses: ['grazes'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onGraze(battle, grazes, { at }, own) {
    if (++own.count < grazes) return;
    own.count = 0;
    show(battle, own, 'burst', BELL_UNITS, at);
    destroyNear(battle, at, BELL_UNITS);
  },
  onHit(_battle, _grazes, _wound, own) {
    own.count = 0;
  },
};

const mothsWager: Relic = {
  id: 'moths-wager',
  name: 'Moth’s Wager',
  family: 'nerve',
  power: [4, 3],
  describe: (nth) =>
    nth === 3
      ? `Every third graze counts as ${WAGER_WORTH}.`
      : `Every fourth graze counts as ${WAGER_WORTH}.`,
  makes: ['grazes', 'resolve'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onGraze(battle, nth, { at, isEcho }, own) {
    if (isEcho || ++own.count < nth) return;
    own.count = 0;
    show(battle, own, 'glint', 1, at);
    for (let echo = 1; echo < WAGER_WORTH; echo++) trigger(battle, 'onGraze', { at, isEcho: true });
  },
};

const catsWhisker: Relic = {
  id: 'cats-whisker',
  name: 'Cat’s Whisker',
  family: 'nerve',
  power: [0.3, 0.6],
  describe: (more) => `You graze bullets from ${asPercent(more)} further away.`,
  makes: ['grazes', 'resolve'],
  tuning: (more) => ({ grazeReachScale: 1 + more }),
  onGraze(battle, _more, { at, isEcho }, own) {
    if (!isEcho) show(battle, own, 'glint', grazeRadius(battle), at);
  },
};

const tightrope: Relic = {
  id: 'tightrope',
  name: 'Tightrope',
  family: 'nerve',
  power: [8, 5],
  describe: (grazes) =>
    `Once a battle, ${grazes} grazes in one wave leave a shield that stops a hit.`,
  uses: ['grazes'],
  onGraze(battle, grazes, _graze, own) {
    // This graze has yet to be counted.
    if (own.isSpent || battle.state.waveGrazes + 1 !== grazes || !addShield(battle)) return;
    own.isSpent = true;
    show(battle, own, 'ward');
  },
};

const hotCoal: Relic = {
  id: 'hot-coal',
  name: 'Hot Coal',
  family: 'nerve',
  power: [2, 3],
  describe: (damage) =>
    `While you hold ${COAL_PIPS} Resolve, each graze burns the foe for ${damage}.`,
  uses: ['grazes', 'resolve'],
  onGraze(battle, damage, { at }, own) {
    if (pipsOf(battle.state.resolve) < COAL_PIPS) return;
    show(battle, own, 'glint', 0, at);
    chipEnemy(battle, at, damage);
  },
};

const redRag: Relic = {
  id: 'red-rag',
  name: 'Red Rag',
  family: 'nerve',
  power: [0.5, 0.8],
  describe: (more) =>
    `After a wave with ${RAG_GRAZES} grazes and no hit, your next blow deals ${asPercent(more)} more.`,
  makes: ['blows'],
  uses: ['grazes'],
  badge: ({ count }) => (count > 0 ? '!' : ''),
  afterWave({ state }, _more, _wave, own) {
    if (state.waveGrazes >= RAG_GRAZES && state.wave.hits === 0) own.count = 1;
  },
  onStrike(battle, more, blow, own) {
    if (own.count === 0) return;
    own.count = 0;
    blow.multiplier *= 1 + more;
    show(battle, own, 'shards');
  },
};

export const NERVE = [closeShave, passingBell, mothsWager, catsWhisker, tightrope, hotCoal, redRag];
