import { describe, expect, it } from 'vitest';
import { LESSONS } from '../../../game/storm/content/lessons';
import { INVADERS } from '../../../game/storm/content/soldiers';
import { gap } from '../../../game/storm/ground';
import { TUTORIAL_SETUP } from '../../../game/storm/progress/progress';
import { fell } from '../../../game/storm/rules/blows';
import { isFighting, spawn } from '../../../game/storm/rules/fighter';
import { createFight } from '../../../game/storm/simulation/create-fight';
import { STORM_SIMULATION } from '../../../game/storm/simulation/simulation';
import { pupil, veteran } from '../../../tools/drive/storm/players';
import { record } from '../../../tools/drive/storm/recording';
import { faceOff, IDLE, play, playUntil, setupOf } from '../../support/storm';

const FOUR = { own: ['ren', 'suzu', 'genzo', 'akagi'], foes: INVADERS.map(({ id }) => id) };
const UNHURT = { assists: { damageTaken: 0, wideTiming: false } };

function fellTeam(fight, team) {
  playUntil(fight, 'fight');
  for (const fighter of fight.fighters)
    if (fighter.team === team && isFighting(fighter)) fell(fight, fighter, false);
}

function atBoss(changes = {}) {
  const fight = createFight(setupOf({ ...FOUR, ...changes }));
  const rival = fight.setup.team === 'blue' ? 'red' : 'blue';
  const waves = [1, 2, 3].map(() => {
    fellTeam(fight, rival);
    playUntil(fight, 'intro');
    return fight.fighters.filter(({ team }) => team === rival).map(({ kit }) => kit.id);
  });
  return { fight, waves };
}

it('gives the same match for the same seed, and another for another', () => {
  const hashOf = (seed) => {
    const fight = createFight(setupOf({ ...FOUR, seed, seat: null }));
    play(fight, 700);
    return STORM_SIMULATION.hash(fight);
  };
  expect(hashOf(5)).toBe(hashOf(5));
  expect(hashOf(6)).not.toBe(hashOf(5));
});

it('one on one goes to whoever wins two rounds, each from full health', () => {
  const fight = createFight(setupOf({ mode: 'duel' }));
  const phases = ['red', 'blue', 'red'].map((loser) => {
    fellTeam(fight, loser);
    expect(fight.fighters.every(({ hp, maxHp }) => hp === 0 || hp === maxHp)).toBe(true);
    return playUntil(fight, ['lull', 'over']).kind;
  });
  expect([phases, fight.winner]).toEqual([['lull', 'lull', 'over'], 'blue']);
});

describe('a battle', () => {
  it.each([
    ['castle', 'blue', 'invader', 'iron-khan'],
    ['castle', 'red', 'retainer', 'akagi/boss'],
    ['island', 'blue', 'raider', 'heron'],
    ['island', 'red', 'retainer', 'ren/boss'],
  ])('at the %s, for %s, brings two waves of %ss and then %s', (map, team, army, boss) => {
    const { waves } = atBoss({ map, team });
    expect(waves.map(({ length }) => length)).toEqual([8, 12, 1]);
    expect(new Set(waves[1]).size).toBe(4);
    expect([waves[0].every((id) => id.startsWith(army)), waves[2]]).toEqual([true, [boss]]);
  });

  it('clears the arena for the boss, and is won when he falls', () => {
    const { fight } = atBoss(UNHURT);
    play(fight, 420);
    const watchers = fight.fighters.filter(({ isWatching }) => isWatching);
    expect(watchers.map(({ action, x }) => [action.kind, x < -10])).toEqual(
      Array(3).fill(['pose', true]),
    );
    fell(fight, fight.fighters.at(-1), false);
    play(fight, 1);
    expect([fight.phase, fight.winner]).toEqual(['over', 'blue']);
  });

  it('hands the player the next teammate, and is lost with the last', () => {
    const { fight } = atBoss();
    playUntil(fight, 'fight');
    const played = FOUR.own.map(() => {
      const player = fight.fighters.find(({ seat }) => seat === 0);
      fell(fight, player, false);
      playUntil(fight, ['tookOver', 'over']);
      return player.kit.id;
    });
    expect([played, fight.phase, fight.winner]).toEqual([FOUR.own, 'over', 'red']);
  });

  it('gets the fallen up between waves', () => {
    const fight = createFight(setupOf(FOUR));
    fellTeam(fight, 'red');
    fell(fight, fight.fighters[1], false);
    playUntil(fight, 'intro');
    expect(fight.fighters[1]).toMatchObject({
      hp: Math.round(fight.fighters[1].maxHp * 0.45),
      action: { kind: 'free' },
    });
  });
});

describe('computer players', () => {
  it.each([
    ['easy', 1],
    ['hard', 2],
  ])('in a crowd on %s attack %i at a time', (difficulty, limit) => {
    const { fight, foe } = faceOff('ren', INVADERS[0].id, { difficulty, ...UNHURT });
    foe.seat = null;
    for (let index = 0; index < 7; index++)
      spawn(fight, { kit: INVADERS[index % 3], team: 'red', x: index - 3, z: -2, yaw: 0 });
    const attackers = new Set();
    const counts = Array.from({ length: 1800 }, () => {
      play(fight, 1, IDLE);
      const attacking = fight.fighters.filter(({ action }) => action.kind === 'attack');
      for (const { id } of attacking) attackers.add(id);
      return attacking.length;
    });
    expect(Math.max(...counts)).toBe(limit);
    expect(attackers.size).toBeGreaterThan(4);
  });

  const watch = (kitId, foeId, measure, place = {}) => {
    const { fight, own, foe } = faceOff(foeId, kitId, { metres: 3, ...UNHURT });
    foe.seat = null;
    const samples = Array.from({ length: 900 }, () => {
      Object.assign(own, place);
      play(fight, 1, IDLE);
      return measure(foe, own);
    });
    return samples.reduce((sum, each) => sum + each) / samples.length;
  };

  it('keep to their roles', () => {
    const fromCentre = (self) => gap(self, { x: 0, z: 0 });
    expect(watch('genzo', 'ren', gap)).toBeGreaterThan(6);
    expect(watch('hayato', 'ren', gap)).toBeLessThan(2.6);
    expect(watch('akagi', 'ren', fromCentre, { x: 9, z: 4 })).toBeLessThan(
      watch('isamu', 'ren', fromCentre, { x: 9, z: 4 }) - 2,
    );
    expect(watch('ren', 'akagi', ({ form }) => form)).toBeGreaterThan(0.5);
    expect(watch('ren', 'suzu', ({ form }) => form)).toBe(0);
  });
});

describe('the tutorial', () => {
  it('waits for a player who does nothing', () => {
    for (const round of LESSONS.keys()) {
      const fight = Object.assign(createFight(TUTORIAL_SETUP), { round });
      play(fight, 900, IDLE);
      expect([fight.round, fight.phase, fight.fighters[0].hp > 0]).toEqual([round, 'fight', true]);
    }
  });

  it('is finished by doing what each lesson says', () => {
    expect(record(TUTORIAL_SETUP, [pupil]).fight).toMatchObject({
      phase: 'over',
      winner: 'blue',
      round: LESSONS.length - 1,
    });
  });
});

it('two players fight to a finish with the damage assist at 0%', () => {
  const setup = { ...setupOf({ mode: 'duel', ...UNHURT }), foes: [{ kitId: 'hayato', seat: 1 }] };
  expect(record(setup, [veteran(1), veteran(2)]).fight.phase).toBe('over');
});
