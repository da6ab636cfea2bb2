import { asSeconds } from '../../../content/units';
import type { Relic } from '../../relic';
import { addShield, destroyNear, lull, show } from '../../rules/relic-kit';
import { gainPips } from '../../rules/resolve';

const BOX_UNITS = 0.6;

const deadBeat: Relic = {
  id: 'dead-beat',
  name: 'Dead Beat',
  family: 'tempo',
  power: [2, 3],
  describe: (most) => `Each Perfect in a row adds a cursor to your Strike, up to ${most}.`,
  makes: ['blows'],
  uses: ['perfects'],
  badge: ({ count }) => (count > 0 ? `+${count}` : ''),
  onAim(battle, _most, aim, own) {
    if (own.count > 0) show(battle, own);
    aim.cursors += own.count;
  },
  onStrike(_battle, most, { grade }, own) {
    own.count = grade === 'perfect' ? Math.min(most, own.count + 1) : 0;
  },
};

const tuningFork: Relic = {
  id: 'tuning-fork',
  name: 'Tuning Fork',
  family: 'tempo',
  power: [1, 2],
  describe: (most) =>
    most === 1
      ? 'If you have no shield, a Perfect leaves one. It stops a hit.'
      : `A Perfect leaves a shield that stops a hit, up to ${most} at once.`,
  uses: ['perfects'],
  onStrike(battle, most, { grade }, own) {
    if (grade === 'perfect' && addShield(battle, most)) show(battle, own, 'ward');
  },
};

const boneBaton: Relic = {
  id: 'bone-baton',
  name: 'Bone Baton',
  family: 'tempo',
  power: [1, 2],
  describe: (pips) => `A Perfect gives ${pips} Resolve.`,
  makes: ['resolve'],
  uses: ['perfects'],
  onStrike(battle, pips, { grade }, own) {
    if (grade !== 'perfect') return;
    gainPips(battle, pips);
    show(battle, own, 'glint', 1);
  },
};

const heldBreath: Relic = {
  id: 'held-breath',
  name: 'Held Breath',
  family: 'tempo',
  power: [2, 3.5],
  describe: (seconds) =>
    `After a Perfect, the next wave runs at half speed for ${asSeconds(seconds)}.`,
  uses: ['perfects'],
  badge: ({ count }) => (count > 0 ? '½' : ''),
  onStrike(_battle, _seconds, { grade }, own) {
    own.count = Number(grade === 'perfect');
  },
  onWaveStart(battle, seconds, _wave, own) {
    if (own.count === 0) return;
    own.count = 0;
    lull(battle, seconds);
    show(battle, own, 'slow', 6);
  },
};

const musicBox: Relic = {
  id: 'music-box',
  name: 'Music Box',
  family: 'tempo',
  power: [3, 6],
  describe: (bullets) =>
    `A Perfect winds it up, to burst the next ${bullets} bullets that come beside you.`,
  makes: ['scraps'],
  uses: ['perfects'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onStrike(_battle, bullets, { grade }, own) {
    if (grade === 'perfect') own.count = bullets;
  },
  onTick(battle, _bullets, _time, own) {
    if (own.count === 0 || destroyNear(battle, battle.state.soul, BOX_UNITS, 1) === 0) return;
    own.count--;
    show(battle, own, 'burst', BOX_UNITS);
  },
};

const metronome: Relic = {
  id: 'metronome',
  name: 'Metronome',
  family: 'tempo',
  power: [3, 2],
  describe: (nth) =>
    nth === 2 ? 'Every second Perfect deals double.' : 'Every third Perfect deals double.',
  makes: ['blows'],
  uses: ['perfects'],
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onStrike(battle, nth, blow, own) {
    if (blow.grade !== 'perfect' || ++own.count < nth) return;
    own.count = 0;
    blow.multiplier *= 2;
    show(battle, own, 'shards');
  },
};

const graceNote: Relic = {
  id: 'grace-note',
  name: 'Grace Note',
  family: 'tempo',
  power: [9, 15],
  describe: (more) => `Each blow that falls short of Perfect adds ${more} to your next Perfect.`,
  makes: ['blows'],
  uses: ['perfects'],
  badge: ({ count }, more) => (count > 0 ? `+${count * more}` : ''),
  onStrike(battle, more, blow, own) {
    const isPerfect = blow.grade === 'perfect';
    if (!isPerfect || own.count > 0) show(battle, own, isPerfect ? 'shards' : 'glint');
    if (isPerfect) blow.bonus += own.count * more;
    own.count = isPerfect ? 0 : own.count + 1;
  },
};

export const TEMPO = [deadBeat, tuningFork, boneBaton, heldBreath, musicBox, metronome, graceNote];
