import { asPercent } from '../../../content/units';
import { grazeRadius } from '../../../rules/contact';
import { trigger } from '../../../rules/effects';
import type { Relic } from '../../relic';
import { destroyNear, show } from '../../rules/relic-kit';

const BELL_UNITS = 3;
const WAGER_WORTH = 3;

const closeShave: Relic = {
  id: 'close-shave',
  name: 'Close Shave',
  family: 'nerve',
  power: [10, 18],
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
  power: [6, 4],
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
  power: [3, 2],
  describe: (nth) =>
    nth === 2
      ? `Every second graze counts as ${WAGER_WORTH}.`
      : `Every third graze counts as ${WAGER_WORTH}.`,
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
  power: [0.7, 1.2],
  describe: (more) => `You graze bullets from ${asPercent(more)} further away.`,
  makes: ['grazes', 'resolve'],
  tuning: (more) => ({ grazeReachScale: 1 + more }),
  onGraze(battle, _more, { at, isEcho }, own) {
    if (!isEcho) show(battle, own, 'glint', grazeRadius(battle), at);
  },
};

export const NERVE = [closeShave, passingBell, mothsWager, catsWhisker];
