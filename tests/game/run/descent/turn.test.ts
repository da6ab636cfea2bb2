import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../../game/core/input-frame';
import { FIRM_GROUND } from '../../../../game/run/arena';
import { CHOICE_BUTTON } from '../../../../game/run/descent/battle';
import { OSSUARY_FOES } from '../../../../game/run/descent/content/foes/ossuary';
import { canSpare, obstacleTo } from '../../../../game/run/descent/rules/choices';
import { GRAZES_PER_PIP, MAX_RESOLVE } from '../../../../game/run/descent/rules/resolve';
import { patternOf } from '../../../../game/run/descent/rules/waves';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { bulletDamage } from '../../../../game/run/rules/damage';
import {
  ACT,
  BOSS,
  choose,
  emptyBattle,
  eventsOf,
  graze,
  setupWith,
  step,
  strikeAt,
  until,
} from '../../../support/descent';

const pips = (count) => count * GRAZES_PER_PIP;
const UNHURT = { assists: { damageTaken: 0, wideTiming: false } };

describe('Resolve', () => {
  it('fills by grazes, up to four pips', () => {
    const battle = graze(until(emptyBattle(), 'dodge'), MAX_RESOLVE + 3);
    expect(battle.state.resolve).toBe(pips(4));
    expect(eventsOf(battle, 'pipFilled').map((event) => event.pips)).toEqual([1, 2, 3, 4]);
  });

  it.each([
    ['art', 2],
    ['mend', 3],
  ])('pays for %s with %i pips, and refuses it with a graze less', (choice, cost) => {
    const poor = choose(emptyBattle({ resolve: pips(cost) - 1, startHp: 9 }), choice);
    expect([poor.state.step.kind, obstacleTo(poor, choice)]).toEqual(['choose', 'resolve']);
    const rich = choose(emptyBattle({ resolve: pips(cost) + 1, startHp: 9 }), choice);
    expect([rich.state.step.kind, rich.state.resolve]).toEqual([choice, 1]);
  });
});

describe('a turn', () => {
  it('takes no press that was meant for the wave', () => {
    const battle = until(emptyBattle(), 'choose');
    step(battle, { ...NO_INPUT, pressed: CHOICE_BUTTON.strike }, 10);
    expect(battle.state.step.kind).toBe('choose');
  });

  it('mends a quarter of the health, once a battle, and never for nothing', () => {
    const battle = choose(emptyBattle({ resolve: pips(4), startHp: 10 }), 'mend');
    expect(battle.state.playerHp).toBe(25);
    battle.state.resolve = pips(4);
    expect(obstacleTo(battle, 'mend')).toBe('mended');
    expect(obstacleTo(emptyBattle({ resolve: pips(4) }), 'mend')).toBe('unhurt');
  });

  it.each(OSSUARY_FOES.map(({ fighter }) => fighter.id))(
    'names the wave that %s brings',
    (enemyId) => {
      const battle = createBattle(setupWith({ enemyId, ...UNHURT }));
      for (let turn = 0; turn < 5; turn++) {
        const named = battle.repertoire[until(battle, 'choose').state.nextWave];
        strikeAt(battle, 0.1);
        expect(patternOf(until(battle, 'dodge'))).toBe(named);
        if (turn === 0) expect(named.shift).toBeDefined();
      }
    },
  );

  it('brings fiercer waves after the sixth', () => {
    const battle = emptyBattle({ difficulty: 9 });
    const waves = Array.from({ length: 8 }, () => {
      const { pace } = step(until(battle, 'dodge')).state.bullets;
      const damage = bulletDamage(battle);
      strikeAt(battle, 0.1);
      return { pace, damage };
    });
    expect(waves[5]).toEqual(waves[0]);
    for (const turn of [6, 7]) {
      expect(waves[turn].pace).toBeGreaterThan(waves[turn - 1].pace);
      expect(waves[turn].damage).toBeGreaterThan(waves[turn - 1].damage);
    }
  });
});

describe('sparing', () => {
  it('needs both a dare passed and the foe under half its health', () => {
    const battle = emptyBattle({ enemyId: 'classic' });
    until(choose(battle, 'talk'), 'choose');
    expect([canSpare(battle), obstacleTo(battle, 'talk')]).toEqual([false, 'unmoved']);
    battle.state.enemyHp = Math.floor((battle.enemy.stats.hp - 1) / 2);
    expect(choose(battle, 'talk').state.step.kind).toBe('spared');

    const unmoved = emptyBattle({ enemyId: 'classic' });
    unmoved.state.enemyHp = 1;
    expect(choose(unmoved, 'talk').state.step.kind).toBe('talk');
  });
});

describe('the Organist', () => {
  const boss = (changes) => ({
    ...createBattle(setupWith({ ...BOSS, ...UNHURT, ...changes })),
    log: [],
  });

  it('plays every movement of every phase, however hard he is struck', () => {
    const battle = boss({ relics: ['close-shave'] });
    const played = [];
    while (battle.state.step.kind !== 'won') {
      const { kind } = battle.state.step;
      battle.state.effects[1].count = 1000;
      if (kind === 'choose') strikeAt(battle);
      else if (step(battle, ACT).events.some((event) => event.kind === 'waveBegan'))
        played.push(patternOf(battle));
    }
    expect(played).toEqual(battle.rotations.flat());
    // One blow for each phase, and one to finish him: no turn is offered that could do nothing.
    expect(eventsOf(battle, 'struck')).toHaveLength(4);
  });

  it('makes every bullet with a gesture, on the beat, in time to be seen', () => {
    for (const movement of boss().repertoire) {
      const battle = boss();
      battle.state.nextWave = battle.repertoire.indexOf(movement);
      until(battle, 'dodge');
      for (const { bullets } = battle.state; battle.state.step.kind === 'dodge'; ) {
        const before = bullets.nextId;
        const gestures = step(battle).events.filter(({ kind }) => kind === 'gestured');
        expect(gestures.length > 0).toBe(bullets.nextId > before);
        for (const { ticks } of gestures) expect(Math.ceil(ticks)).toBeGreaterThanOrEqual(30);
        if (gestures.length > 0) expect((battle.state.wave.clock - 1) % 7.5).toBeLessThan(1);
      }
      expect(battle.state.bullets.nextId).toBeGreaterThan(10);
    }
  });

  it.each([
    ['organist-manuals', ({ staging, arena }) => staging.isCut && arena.x + arena.halfWidth < 0],
    ['organist-swell', ({ staging, soul }) => staging.tilt * soul.x < -0.05],
    ['organist-roll', ({ staging, soul }) => staging.scroll * soul.x > 3],
    ['organist-vigil', ({ staging }) => staging.lightRadius < 4],
  ])('changes the arena itself in %s, and puts it back', (id, isChanged) => {
    const battle = boss();
    battle.state.nextWave = battle.repertoire.findIndex((pattern) => pattern.id === id);
    expect(isChanged(step(until(battle, 'dodge'), NO_INPUT, 130).state)).toBe(true);
    expect(until(battle, 'choose').state).toMatchObject({
      ground: FIRM_GROUND,
      staging: boss().state.staging,
    });
  });

  it('can be spared only in his last phase', () => {
    const battle = boss();
    Object.assign(battle.state, { hasPassedDare: true, bossPhase: 1, enemyHp: 120 });
    expect(canSpare(battle)).toBe(false);
    battle.state.bossPhase = 2;
    expect(canSpare(battle)).toBe(true);
  });

  it('remembers what was done on the way down', () => {
    const paceWith = (mark) => step(until(boss({ marks: [mark] }), 'dodge')).state.bullets.pace;
    expect(['winded', 'thief', 'stoked'].map(paceWith)).toEqual([0.85, 1, 1.1]);
    expect(until(boss({ marks: ['sung'] }), 'dodge').state.shields).toBe(1);
  });
});
