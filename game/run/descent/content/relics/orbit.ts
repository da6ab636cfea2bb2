import type { Point } from '../../../../core/maths';
import { toTicks } from '../../../../core/time';
import { asSeconds } from '../../../content/units';
import type { Hooks } from '../../../effect';
import { travelOf } from '../../../rules/contact';
import { chipEnemy } from '../../../rules/damage';
import { trigger } from '../../../rules/effects';
import type { Battle } from '../../battle';
import type { Relic } from '../../relic';
import { addShield, destroyNear, show, tendMote } from '../../rules/relic-kit';
import { pipsOf } from '../../rules/resolve';

const ORRERY_REST_SECONDS = 1;
const YO_YO_UNITS = 1.8;
const COMET_DAMAGE = 2;

/** Hooks that act on the first bullets destroyed in each wave, as many as the relic's power. */
function forFirstScraps(act: (battle: Battle, at: Point) => void): Hooks<Battle> {
  return {
    onWaveStart(_battle, _most, _wave, own) {
      own.count = 0;
    },
    onDestroy(battle, most, at, own) {
      if (own.count >= most) return;
      own.count++;
      show(battle, own, 'glint', 0, at);
      act(battle, at);
    },
  };
}

const paleMoon: Relic = {
  id: 'pale-moon',
  name: 'Pale Moon',
  family: 'orbit',
  power: [1.6, 0.9],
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
  power: [5, 8],
  describe: (most) =>
    `Up to ${most} bullets a wave that relics eat or burst fly at the foe for ${COMET_DAMAGE}.`,
  uses: ['scraps'],
  needsFeeding: true,
  ...forFirstScraps((battle, at) => chipEnemy(battle, at, COMET_DAMAGE)),
};

const littleOrrery: Relic = {
  id: 'little-orrery',
  name: 'Little Orrery',
  family: 'orbit',
  power: [2, 1],
  describe: (pips) => `While you hold ${pips} Resolve, a mote can eat a bullet every second.`,
  makes: ['scraps'],
  uses: ['resolve'],
  hasMote: true,
  onTick(battle, pips, _time, own) {
    tendMote(battle, own, pipsOf(battle.state.resolve) >= pips, ORRERY_REST_SECONDS);
  },
};

const bobbin: Relic = {
  id: 'bobbin',
  name: 'Bobbin',
  family: 'orbit',
  power: [30, 20],
  describe: (bullets) =>
    `Every ${bullets} bullets that relics eat or burst leave a shield, if you have none.`,
  uses: ['scraps'],
  needsFeeding: true,
  badge: ({ count }) => (count > 0 ? `${count}` : ''),
  onDestroy(battle, bullets, _at, own) {
    if (++own.count < bullets) return;
    own.count = 0;
    if (addShield(battle, 1)) show(battle, own, 'ward');
  },
};

const yoYo: Relic = {
  id: 'yo-yo',
  name: 'Yo-Yo',
  family: 'orbit',
  power: [5, 3],
  describe: (rest) =>
    `Act swings it round you and bursts the bullets there, every ${asSeconds(rest)}.`,
  makes: ['scraps'],
  ability: {
    cooldownSeconds: (rest) => rest,
    use(battle, _rest, own) {
      show(battle, own, 'shock', YO_YO_UNITS);
      destroyNear(battle, battle.state.soul, YO_YO_UNITS);
    },
  },
};

const fireflyJar: Relic = {
  id: 'firefly-jar',
  name: 'Firefly Jar',
  family: 'orbit',
  power: [3, 6],
  describe: (most) =>
    `A bullet that a relic eats or bursts counts as a graze, up to ${most} a wave.`,
  makes: ['grazes', 'resolve'],
  uses: ['scraps'],
  needsFeeding: true,
  ...forFirstScraps((battle, at) => trigger(battle, 'onGraze', { at, isEcho: true })),
};

export const ORBIT = [paleMoon, plumbLine, cometTail, littleOrrery, bobbin, yoYo, fireflyJar];
