import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../../game/core/input-frame';
import { Random } from '../../../../game/core/random';
import { ROSTER } from '../../../../game/run/content/fighters/roster';
import { ACTS } from '../../../../game/run/descent/content/acts';
import { FOES } from '../../../../game/run/descent/content/bestiary';
import {
  describeRelic,
  KEEPSAKES,
  RELICS,
} from '../../../../game/run/descent/content/relics/catalogue';
import { LOCKED_RELICS } from '../../../../game/run/descent/content/relics/locked';
import { found } from '../../../../game/run/descent/progress/inventory';
import { pipCostOf } from '../../../../game/run/descent/rules/choices';
import { MAX_SHIELDS, placeMote } from '../../../../game/run/descent/rules/relic-kit';
import { GRAZES_PER_PIP, MAX_RESOLVE } from '../../../../game/run/descent/rules/resolve';
import { lightRadiusOf, nextFury } from '../../../../game/run/descent/rules/waves';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { totalDamage } from '../../../../game/run/rules/strike';
import { cursorAt } from '../../../../game/run/rules/timing';
import {
  ACT,
  BOSS,
  choose,
  emptyBattle,
  eventsOf,
  graze,
  place,
  setupWith,
  step,
  strikeAt,
  takeHit,
  until,
} from '../../../support/descent';

const UP = { ...NO_INPUT, y: 127 };
const DOWN = { ...NO_INPUT, y: -127 };
const LEFT = { ...NO_INPUT, x: -127 };
/** Its wave begins again, with all that is in it. */
function prolonged(battle) {
  Object.assign(battle.state, { stepTick: 1 }).wave.clock = 1;
  return battle;
}

const hpLost = ({ player, state }) => player.stats.hp - state.playerHp;
const dealt = ({ enemy, state }) => enemy.stats.hp - state.enemyHp;
const paceOf = (battle) => step(battle).state.bullets.pace;

function tireless(battle) {
  battle.state.enemyHp = battle.enemy.stats.hp;
  return battle;
}

/** Puts a bullet where the first relic's mote is about to be, and says whether it was eaten. */
function feedMote(battle) {
  const { soul, tick, bullets } = battle.state;
  const at = placeMote({ x: 0, y: 0 }, { x: 0, y: 0 }, 1, tick + 1);
  step(place(battle, at.x, at.y), NO_INPUT, 2);
  const isEaten = bullets.count === 0;
  bullets.clear();
  return isEaten && soul.recoveryTicks === 0;
}

const feedOften = (battle, times) =>
  Array.from({ length: times }, () => feedMote(step(prolonged(battle), NO_INPUT, 56)));
const blows = (battle, stops) => stops.map((at) => strikeAt(tireless(battle), at).damage);
const nextWave = (battle) => strikeAt(tireless(battle), 0.1) && until(battle, 'dodge');
const pressOnce = (battle) => step(step(battle, ACT), NO_INPUT, 2);

/** What is done in a wave, and what comes of it with the relic and without. */
const TRIALS = {
  'close-shave': { play: (b) => strikeAt(graze(b, 12)).damage, with: 28, without: 20 },
  'passing-bell': {
    play: (b) => graze(place(place(b, 2), -4), 12).state.bullets.count,
    with: 1,
    without: 2,
  },
  'moths-wager': { play: (b) => graze(b, 4).state.resolve, with: 6, without: 4 },
  'cats-whisker': {
    play: (b) => graze(graze(b, 1, 0.66), 1, 0.68).state.resolve,
    with: 1,
    without: 0,
  },
  'dead-beat': {
    play: (b) =>
      [0.5, 0.5, 0.5, 0.5, 0.1, 0.5].map((at) => strikeAt(tireless(b), at).followUps.length),
    with: [0, 1, 2, 2, 0, 0],
    without: [0, 0, 0, 0, 0, 0],
  },
  'tuning-fork': {
    play: (b) => strikeAt(b) && hpLost(takeHit(takeHit(until(b, 'dodge')))),
    with: 4,
    without: 8,
  },
  'bone-baton': { play: (b) => strikeAt(b) && b.state.resolve, with: GRAZES_PER_PIP, without: 0 },
  'held-breath': {
    play: (b) => strikeAt(b) && [paceOf(until(b, 'dodge')), paceOf(step(b, NO_INPUT, 120))],
    with: [0.5, 1],
    without: [1, 1],
  },
  'red-hourglass': {
    play: (b) => [paceOf(b), paceOf(place(b, 1))],
    setup: { startHp: 19 },
    with: [1, 0.55],
    without: [1, 1],
  },
  'broken-mirror': {
    play: (b) => [dealt(takeHit(place(b, 1.5))), b.state.bullets.count],
    with: [7, 0],
    without: [0, 1],
  },
  catgut: { play: (b) => hpLost(graze(takeHit(b), 3)), with: 2, without: 4 },
  'thorn-crown': { play: (b) => takeHit(b).state.resolve, with: GRAZES_PER_PIP, without: 0 },
  'pale-moon': {
    play: (b) => [feedMote(b), feedMote(b), feedMote(step(b, NO_INPUT, 96))],
    with: [true, false, true],
    without: [false, false, false],
  },
  'plumb-line': {
    play: (b) => [feedMote(step(b, LEFT, 15)), feedMote(step(b, NO_INPUT, 31)), feedMote(b)],
    with: [false, true, false],
    without: [false, false, false],
  },
  'comet-tail': {
    play: (b) => feedOften(b, 6) && dealt(b),
    beside: [found('pale-moon', true)],
    with: 10,
    without: 0,
  },
  'little-orrery': {
    play: (b) => [feedMote(b), feedMote(graze(b, 2 * GRAZES_PER_PIP, 0.3))],
    with: [false, true],
    without: [false, false],
  },
  'lead-boots': {
    play: (b) => [2, 20].map((held) => dealt(step(step(b, UP, held), NO_INPUT, 60))),
    setup: { shift: 'weight' },
    with: [0, 3],
    without: [0, 0],
  },
  'second-face': {
    play: (b) => totalDamage(strikeAt(b)),
    setup: { shift: 'rails' },
    with: 32,
    without: 20,
  },
  'silver-salver': {
    play: (b) => dealt(step(place(b, 0.9))),
    setup: { shift: 'guard' },
    with: 2,
    without: 0,
  },
  'spinning-top': {
    play: (b) => until(b, 'choose').state.playerHp,
    setup: { shift: 'twin', startHp: 10 },
    with: 13,
    without: 10,
  },
  'snug-coffin': {
    play: (b) => [step(b, LEFT, 60).state.soul.x, strikeAt(b).damage],
    with: [-3, 40],
    without: [-4.75, 20],
  },
  'glass-heart': {
    play: (b) => [pipCostOf(b, 'art'), hpLost(takeHit(b))],
    with: [1, 6],
    without: [2, 4],
  },
  'corpse-candle': {
    play: (b) => [graze(b).state.resolve, lightRadiusOf(b)],
    with: [3, 4.2],
    without: [1, Infinity],
  },
  'leech-jar': {
    play: (b) => [paceOf(b), strikeAt(b) && b.state.playerHp],
    setup: { startHp: 10 },
    with: [1.15, 12],
    without: [1, 10],
  },
  tightrope: {
    play: (b) => [
      graze(b, 7).state.shields,
      graze(b).state.shields,
      graze(nextWave(takeHit(b)), 8).state.shields,
    ],
    with: [0, 1, 0],
    without: [0, 0, 0],
  },
  'hot-coal': {
    play: (b) => [dealt(graze(b, 2 * GRAZES_PER_PIP)), dealt(graze(b, 2))],
    with: [0, 4],
    without: [0, 0],
  },
  'red-rag': {
    play: (b) => [strikeAt(graze(b, 3)).damage, strikeAt(graze(until(b, 'dodge'), 2)).damage],
    with: [30, 20],
    without: [20, 20],
  },
  'music-box': {
    play: (b) =>
      strikeAt(b) &&
      [1, 2, 3, 4].reduce((on) => step(place(on, 0.7), NO_INPUT, 2), until(b, 'dodge')).state
        .bullets.count,
    with: 1,
    without: 4,
  },
  metronome: {
    play: (b) => blows(b, [0.5, 0.1, 0.5, 0.5, 0.5]),
    with: [20, 9, 20, 40, 20],
    without: [20, 9, 20, 20, 20],
  },
  'grace-note': {
    play: (b) => blows(b, [0.1, 0.4, 0.5, 0.5]),
    with: [9, 16, 38, 20],
    without: [9, 16, 20, 20],
  },
  'sticking-plaster': {
    play: (b) => [takeHit, nextWave, nextWave].map((go) => hpLost(until(go(b), 'choose'))),
    with: [4, 0, 0],
    without: [4, 4, 4],
  },
  pincushion: {
    play: (b) => [
      strikeAt(takeHit(takeHit(b))).followUps,
      until(choose(tireless(b), 'art'), 'strike').state.step.result.followUps,
    ],
    setup: { resolve: 8 },
    with: [[], [18, 18]],
    without: [[], []],
  },
  'black-ribbon': {
    play: (b) => [
      takeHit(b).state.playerHp,
      [1, 2, 3, 4, 5, 6].reduce((on) => takeHit(prolonged(on)), b).state.playerHp,
    ],
    setup: { startHp: 2 },
    with: [21, 0],
    without: [0, 0],
  },
  bobbin: {
    play: (b) => [29, 1].map((count) => feedOften(b, count) && b.state.shields),
    beside: [found('pale-moon', true)],
    with: [0, 1],
    without: [0, 0],
  },
  'yo-yo': {
    play: (b) =>
      [0, 60, 240].map(
        (wait) => pressOnce(place(step(b, NO_INPUT, wait), 1.5)).state.bullets.count,
      ),
    with: [0, 1, 0],
    without: [1, 2, 3],
  },
  'firefly-jar': {
    play: (b) =>
      Array(5)
        .fill(b)
        .map((on) => feedMote(step(prolonged(on), NO_INPUT, 56))) && b.state.resolve,
    beside: [found('pale-moon', true)],
    with: 3,
    without: 0,
  },
  'roller-skate': {
    play: (b) => [UP, DOWN, DOWN].map((way) => dealt(step(step(b, way, 2), NO_INPUT, 33))),
    setup: { shift: 'rails' },
    with: [3, 3, 6],
    without: [0, 0, 0],
  },
  chrysalis: {
    play: (b) => hpLost(takeHit(takeHit(b))),
    setup: { shift: 'rails' },
    with: 4,
    without: 8,
  },
  weathervane: {
    play: (b) => blows(b, [0.5, 0.5]).concat(strikeAt(takeHit(until(b, 'dodge'))).damage),
    setup: { shift: 'rails' },
    with: [21, 22, 22],
    without: [20, 20, 20],
  },
  'loaded-die': {
    play: (b) => [b.tuning.cursorSpeedScale, ...blows(b, [0.5, 0.4])],
    with: [1.4, 40, 16],
    without: [1, 20, 16],
  },
  'hungry-shears': {
    play: (b) => [...blows(b, [0.5, 0.5, 0.5]), b.state.playerHp],
    setup: { startHp: 3 },
    with: [36, 36, 36, 1],
    without: [20, 20, 20, 3],
  },
  'short-fuse': {
    play: (b) => [b.state.resolve, nextFury(nextWave(b)), nextFury(nextWave(b))],
    with: [3 * GRAZES_PER_PIP, 0, 1],
    without: [0, 0, 0],
  },
  'keepsake-blade': {
    play: (b) => hpLost(takeHit(b)),
    setup: { difficulty: 9 },
    with: 6,
    without: 7,
  },
  'keepsake-rift': { play: (b) => hpLost(step(place(step(b, ACT, 12), 0))), with: 0, without: 4 },
  'keepsake-fallen-child': {
    play: (b) => blows(takeHit(b), [0.5, 0.5]),
    with: [24, 20],
    without: [20, 20],
  },
  'keepsake-mercybreaker': {
    play: (b) => Math.max(...blows(b, Array(10).fill(0.5))),
    with: 30,
    without: 20,
  },
  'keepsake-red-echo': { play: (b) => dealt(pressOnce(place(b, 1.5))), with: 2, without: 0 },
  'keepsake-swap-child': {
    play: (b) => [b.tuning.cursorSpeedScale, strikeAt(b).damage],
    with: [1.15, 27],
    without: [1, 20],
  },
  'keepsake-sexton': {
    play: (b) => [0.5, 0.5, 0.5, 0.5].map((at) => strikeAt(b, at).damage),
    with: [20, 20, 20, 26],
    without: [20, 20, 20, 20],
  },
  'keepsake-mourner': {
    play: (b) => [hpLost(until(takeHit(b), 'choose')), hpLost(until(nextWave(b), 'choose'))],
    with: [2, 2],
    without: [4, 4],
  },
  'keepsake-jack': { play: (b) => blows(b, [0.5, 0.5]), with: [34, 20], without: [20, 20] },
  'keepsake-stuffing': { play: (b) => hpLost(takeHit(b)), with: 3, without: 4 },
  'keepsake-moth': { play: (b) => dealt(graze(b, 3)), with: 3, without: 0 },
  'keepsake-dummy': { play: (b) => blows(b, [0.5, 0.4]), with: [20, 23], without: [20, 16] },
  'keepsake-sentry': { play: (b) => strikeAt(b, 0.44).grade, with: 'perfect', without: 'good' },
  'keepsake-blaster': { play: (b) => paceOf(step(b, ACT)), with: 0.15, without: 1 },
  'keepsake-classic': {
    play: (b) => step(place(b, 0)).state.soul.recoveryTicks,
    setup: { playerId: 'dust' },
    with: 66,
    without: 42,
  },
  'keepsake-vanguard': {
    play: (b) => until(b, 'choose').state.playerHp,
    setup: { startHp: 10 },
    with: 12,
    without: 10,
  },
  'keepsake-little': { play: (b) => hpLost(step(place(b, 0.25))), with: 0, without: 4 },
  'keepsake-undersell': { play: (b) => cursorAt(choose(b, 'strike'), 0), with: 0.25, without: 0 },
  'keepsake-phase': { play: (b) => hpLost(step(place(step(b, ACT, 12), 0))), with: 0, without: 4 },
  'keepsake-scientist': { play: paceOf, with: 0.93, without: 1 },
  'keepsake-dust': { play: (b) => strikeAt(b).damage, with: 25, without: 20 },
  'keepsake-swap-skeleton': {
    play: (b) =>
      Array.from({ length: 12 }, () => strikeAt(tireless(b), 0.1)).some((r) => r.followUps[0]),
    with: true,
    without: false,
  },
  'keepsake-last-breath': {
    play: (b) => step(place(b, 0)).state.playerHp,
    setup: { startHp: 2 },
    with: 1,
    without: 0,
  },
};

const ALL = [...RELICS, ...KEEPSAKES];

describe.each(ALL.map(({ id }) => id))('%s', (id) => {
  const { play, setup, beside = [], ...expected } = TRIALS[id];
  const inWave = (relics) => until(emptyBattle({ ...setup, relics }), 'dodge');

  it('does what its line says, which does not happen without it', () => {
    expect(play(inWave([...beside, id]))).toEqual(expected.with);
    expect(play(inWave(beside))).toEqual(expected.without);
  });

  it('is seen to act', () => {
    const battle = inWave([...beside, id]);
    play(battle);
    expect(eventsOf(battle, 'relicActed').map(({ relicId }) => relicId)).toContain(id);
  });

  it('says something else once it is tempered', () => {
    expect(describeRelic(found(id, true))).not.toBe(describeRelic(found(id)));
  });
});

describe('relics together', () => {
  it('come seven to each of six families, a third of them locked, with a keepsake for every foe', () => {
    const families = [...new Set(RELICS.map(({ family }) => family))];
    const sizes = families.map((name) => RELICS.filter(({ family }) => family === name).length);
    expect(sizes).toEqual([7, 7, 7, 7, 7, 7]);
    expect(RELICS.filter(({ id }) => LOCKED_RELICS.some((each) => each.id === id))).toHaveLength(
      14,
    );
    expect(KEEPSAKES).toHaveLength(FOES.length);
  });

  it('feed one another: an echoed graze sharpens the razor and rings the bell', () => {
    const relics = ['close-shave', 'passing-bell', 'moths-wager'];
    const battle = graze(place(until(emptyBattle({ relics }), 'dodge'), 2), 8);
    expect(battle.state.bullets.count).toBe(0);
    expect(strikeAt(battle).damage).toBe(28);
  });

  it('give two abilities a press each, but never both to a double press', () => {
    const battle = until(emptyBattle({ playerId: 'rift', relics: ['keepsake-blaster'] }), 'dodge');
    const begun = () => eventsOf(battle, 'effectBegan').map(({ effect }) => effect);
    expect(step(battle, ACT, 3) && begun()).toEqual(['dash']);
    expect(step(battle, ACT, 20) && begun()).toEqual(['dash', 'slow']);
  });

  it('double all that a blow deals, in whatever order they were found', () => {
    const relics = ['snug-coffin', 'close-shave', 'second-face'];
    const battle = graze(until(emptyBattle({ ...BOSS, relics, shift: 'rails' }), 'dodge'), 3);
    expect(totalDamage(strikeAt(battle))).toBe(2 * (21 + 3 + 12));
  });

  it('bring the shifts that they invite, every second wave', () => {
    const [waves] = createBattle(setupWith({ relics: ['silver-salver'] })).rotations;
    expect(waves.map(({ shift }) => shift ?? null).slice(0, 4)).toEqual([
      null,
      'guard',
      null,
      'guard',
    ]);
  });

  it('keep every value in range, in any company and under any play', () => {
    const held = fc.record({ isTempered: fc.boolean(), count: fc.constant(0) });
    const arbitrary = fc.record({
      seed: fc.nat(),
      relics: fc.shuffledSubarray(ALL, { maxLength: 14 }),
      tempers: fc.array(held, { minLength: 14, maxLength: 14 }),
      playerId: fc.constantFrom(...ROSTER.map(({ id }) => id)),
      foe: fc.constantFrom(
        ...ACTS.map(({ boss }, act) => ({
          ...BOSS,
          act,
          enemyId: boss.fighter.id,
          allies: ['dust'],
        })),
        ...FOES.map(({ fighter }) => ({ enemyId: fighter.id })),
      ),
    });
    const play = ({ seed, relics, tempers, playerId, foe }) => {
      const owned = relics.map(({ id }, index) => ({ ...tempers[index], id }));
      const battle = createBattle(setupWith({ ...foe, seed, playerId, relics: owned, maxHp: 150 }));
      const { state, enemy } = battle;
      const random = new Random(seed);
      const faults = new Set();
      const within = (name, value, most) => {
        if (!Number.isInteger(value) || value < 0 || value > most) faults.add(`${name} ${value}`);
      };
      for (let burst = 0; burst < 400; burst++) {
        const [x, y] = [random.pick([-127, 0, 127]), random.pick([-127, 0, 127])];
        step(
          battle,
          { x, y, held: random.index(4), pressed: random.pick([0, 1, 4, 8, 16, 32]) },
          9,
        );
        within('hp', state.playerHp, 150);
        within('foe', state.enemyHp - state.enemyHpFloor, enemy.stats.hp);
        within('resolve', state.resolve, MAX_RESOLVE);
        within('shields', state.shields, MAX_SHIELDS);
        for (const { count } of state.effects) within('count', count, 60);
        if (!(Math.abs(state.soul.x) < 5 && Math.abs(state.soul.y) < 3.5)) faults.add('soul');
      }
      expect([...faults]).toEqual([]);
    };
    fc.assert(fc.property(arbitrary, play), { seed: 15, numRuns: 120 });
  }, 60_000);
});
