import { describe, expect, it } from 'vitest';
import { NO_INPUT } from '../../../../game/core/input-frame';
import { fighterById, ROSTER } from '../../../../game/run/content/fighters/roster';
import { FLOORS, MAX_DEPTH, STAIR } from '../../../../game/run/descent/act';
import { PLAIN_STAGING } from '../../../../game/run/descent/boss';
import { ACTS } from '../../../../game/run/descent/content/acts';
import { DEPTHS, depthRules } from '../../../../game/run/descent/content/depths';
import { battleSetupOf, foesAt } from '../../../../game/run/descent/progress/battles';
import { endingOf } from '../../../../game/run/descent/progress/endings';
import { sleepHealing } from '../../../../game/run/descent/progress/rest';
import { mapOf, maxHpOf, moveOn, takeReward } from '../../../../game/run/descent/progress/travel';
import { allyAtHand } from '../../../../game/run/descent/rules/allies';
import { mendAmount } from '../../../../game/run/descent/rules/choices';
import { setStaging } from '../../../../game/run/descent/rules/perform';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { mapFaults } from '../../../../tools/balance/descent/map-faults';
import { atBoss, atFoe, atGate } from '../../../../tools/drive/descent/situations';
import {
  BOSS,
  emptyBattle,
  ended,
  eventsOf,
  place,
  setupWith,
  step,
  strikeAt,
  until,
} from '../../../support/descent';

const SEEDS = Array.from({ length: 150 }, (_, seed) => seed);
const mapsOf = (act, more = {}) =>
  SEEDS.map((seed) => mapOf({ seed, act, depth: 0, fighterId: 'sentry', ...more }));
const idsOf = (foes) => foes.map(({ fighter }) => fighter.id);
const battleAt = (descent) => createBattle(battleSetupOf(descent, descent.place));

describe.each(ACTS.map((each, act) => [each.name, act]))('a map of %s', (_name, act) => {
  const maps = mapsOf(act);

  it('is connected, has a rest before its boss on every route, and has routes that differ', () => {
    expect(maps.flatMap(mapFaults)).toEqual([]);
    expect(new Set(maps.map((map) => map.at(-1).foeId))).toEqual(new Set(idsOf([ACTS[act].boss])));
  });

  it('has both its natives, no other act’s, and one pair, but never the player', () => {
    const strangers = idsOf(ACTS.flatMap(({ natives }, other) => (other === act ? [] : natives)));
    for (const map of maps) {
      const met = map.flatMap(foesAt);
      expect(met).toEqual(expect.arrayContaining(idsOf(ACTS[act].natives)));
      expect(met.filter((id) => id === 'sentry' || strangers.includes(id))).toEqual([]);
      expect(map.filter(({ partnerId }) => partnerId)).toHaveLength(1);
    }
  });

  it('has in their fiercer forms just those fighters whose home is above', () => {
    const above = idsOf(ACTS.slice(0, act).flatMap(({ fighters }) => fighters));
    const lone = maps.flat().filter(({ foeId, partnerId }) => foeId && !partnerId);
    expect(
      lone.filter(({ foeId, isFierce = false }) => isFierce !== above.includes(foeId)),
    ).toEqual([]);
  });

  it('is the same for another fighter, but for where that fighter would have been', () => {
    const shapeOf = (map) =>
      map.map(({ kind, lane, next, hasHazard }) => [kind, lane, next, hasHazard]);
    expect(mapsOf(act, { fighterId: 'blade' }).map(shapeOf)).toEqual(maps.map(shapeOf));
  });
});

describe('the check on maps', () => {
  const [map] = mapsOf(0);
  const changed = (change) => map.map((node) => ({ ...node, ...change(node) }));

  it.each([
    ['no rest', ({ kind }) => kind === 'rest' && { kind: 'shop' }],
    ['dead end', ({ id }) => id === 0 && { next: [] }],
    ['alike', ({ floor }) => floor < FLOORS - 1 && { kind: 'battle' }],
    ['out of reach', ({ floor, next }) => floor === 0 && { next: [map[0].next[0] ?? next[0]] }],
  ])('finds a map with %s', (fault, change) => {
    expect(mapFaults(changed(change))).toContain(fault);
  });
});

describe('the way down', () => {
  it('can meet all 17 fighters', () => {
    const maps = [...mapsOf(2), ...mapsOf(2, { fighterId: 'blade' })];
    const met = maps.flat().flatMap(foesAt);
    expect(ROSTER.filter(({ id }) => !met.includes(id))).toEqual([]);
  });

  it('goes from a boss, by tempered relics, to the next act’s gate, partly healed', () => {
    const above = atBoss(atGate(0, 1, { allies: ['dust'], spared: ['dust'] }));
    const paid = ended(above, 'spared', (state) => Object.assign(state, { playerHp: 5 }));
    expect(paid.place.offer.map(({ isTempered }) => isTempered)).toEqual([true, true, true]);
    for (const below of [moveOn(paid), takeReward(paid, paid.place.offer[0].id)]) {
      expect(below).toMatchObject({ act: 1, path: [], allies: [], spared: ['dust', 'organist'] });
      expect([below.maxHp - above.maxHp, below.map.at(-1).foeId]).toEqual([STAIR.maxHp, 'minder']);
      expect(below.hp).toBe(paid.hp + Math.round(above.maxHp * STAIR.healShare));
    }
  });

  it('ends only with the last boss', () => {
    expect([0, 1, 2].map((act) => ended(atBoss(atGate(act)), 'won').place.kind)).toEqual([
      'reward',
      'reward',
      'result',
    ]);
  });

  it.each([
    [[], 'loose-ends'],
    [['dust', 'blade', 'jack', 'moth'], 'loose-ends'],
    [['dust', 'blade', 'jack', 'moth', 'rift'], 'needle'],
    [['minder'], 'needle'],
    [['organist', 'seamstress', 'dust'], 'needle'],
    [['organist', 'minder', 'seamstress'], 'whole-cloth'],
  ])('ends, having spared %j, with %s', (spared, ending) => {
    expect(endingOf({ spared })).toBe(ending);
  });
});

describe('a pair', () => {
  const [{ leadId, partnerId, name, waves }] = ACTS[1].pairs;
  const fighting = atFoe(atGate(1), {
    kind: 'champion',
    foeId: leadId,
    partnerId,
    isFierce: false,
    hasHazard: false,
  });

  it('fights with its own waves, under its own name', () => {
    const { enemy, partner, rotations } = battleAt(fighting);
    expect([enemy.fighter.name, partner.id]).toEqual([name, partnerId]);
    expect(rotations[0]).toEqual(expect.arrayContaining([...waves]));
  });

  it('is spared together, and offers both keepsakes', () => {
    const { allies, place } = ended(fighting, 'spared');
    expect(allies).toEqual([leadId, partnerId]);
    expect(place.offer.map(({ id }) => id)).toEqual(
      expect.arrayContaining(allies.map((id) => `keepsake-${id}`)),
    );
  });
});

describe('a hazard and a fiercer form', () => {
  const extrasWith = (node) => {
    const volleysOf = (more) =>
      battleAt(atFoe(atGate(1), { foeId: 'blade', isFierce: false, hasHazard: false, ...more }))
        .rotations[0].filter(({ shift, arena, solo }) => !shift && !arena && !solo)
        .map(({ volleys }) => volleys);
    const plain = volleysOf({});
    return volleysOf(node).map((volleys, index) => volleys.slice(plain[index].length));
  };

  it('each add to every open wave, and take turns when they meet', () => {
    const [hazard, form] = [extrasWith({ hasHazard: true }), extrasWith({ isFierce: true })];
    expect([...hazard, ...form].every((volleys) => volleys.length > 0)).toBe(true);
    expect(hazard[0]).toMatchObject(ACTS[1].hazard.volleys);
    expect(extrasWith({ hasHazard: true, isFierce: true }).slice(0, 2)).toEqual([
      hazard[0],
      form[1],
    ]);
  });
});

describe.each(ACTS.map((each, act) => [each.hazard.name, act]))('%s', (_name, act) => {
  /** Whether the bullets of an open wave's first seconds are the hazard's, without repeats. */
  function marksIn(hasHazard) {
    const node = { foeId: 'blaster', isFierce: false, hasHazard };
    const battle = until(battleAt(atFoe(atGate(act, 1, { hp: 999, maxHp: 999 }), node)), 'dodge');
    const { bullets } = battle.state;
    const marks = new Set();
    for (let tick = 0; tick < 200; tick++) {
      step(battle);
      for (const mark of bullets.isHazard.slice(0, bullets.count)) marks.add(mark > 0);
    }
    return [...marks].sort();
  }

  it('has its bullets marked, and the foe’s are not', () => {
    expect([marksIn(true), marksIn(false)]).toEqual([[false, true], [false]]);
  });
});

describe('a spared foe', () => {
  /** Whether a bullet beside the soul is shot down, in each of a boss's first three waves. */
  function helpIn(allies) {
    const battle = emptyBattle({ ...BOSS, allies });
    const shots = [1, 2, 3].map(() => {
      step(place(until(battle, 'dodge'), 1.5), NO_INPUT, 3);
      const isShot = battle.state.bullets.count === 0;
      strikeAt(battle, 0.1);
      return isShot;
    });
    return [shots, eventsOf(battle, 'allyJoined').map(({ foeId }) => foeId)];
  }

  it('joins one wave of the boss, and shoots down what comes near', () => {
    expect(helpIn(['dust'])).toEqual([[false, true, false], ['dust']]);
    expect(helpIn([])).toEqual([[false, false, false], []]);
  });

  it('is at hand from its wave’s cue until that wave ends', () => {
    const battle = until(emptyBattle({ ...BOSS, allies: ['dust'] }), 'dodge');
    const before = allyAtHand(battle);
    strikeAt(battle, 0.1);
    const seen = ['cue', 'dodge', 'choose'].map((kind) => allyAtHand(until(battle, kind)));
    expect([before, ...seen]).toEqual([undefined, 'dust', 'dust', undefined]);
  });

  it('joins no other foe’s battle', () => {
    const battle = emptyBattle({ allies: ['dust'] });
    strikeAt(battle);
    expect(eventsOf(step(until(battle, 'dodge')), 'allyJoined')).toEqual([]);
  });
});

it('a blow that an omen scales is a whole number', () => {
  const against = (marks) =>
    strikeAt(emptyBattle({ kind: 'boss', enemyId: 'minder', act: 1, marks })).damage;
  expect([against([]), against(['laden'])]).toEqual([21, 27]);
});

describe('health', () => {
  it('is healed no more below than above, whatever the stairs have added', () => {
    const healing = [0, 1, 2].map((act) => {
      const maxHp = 60 + act * STAIR.maxHp;
      const battle = createBattle(setupWith({ act, maxHp, startHp: 1 }));
      return [sleepHealing({ hp: 1, maxHp, act, depth: 0 }), mendAmount(battle)];
    });
    expect(healing).toEqual(Array(3).fill([27, 15]));
  });

  it('starts 12 over the fighter’s own, and at 44 at least', () => {
    expect(['red-echo', 'vanguard'].map((id) => maxHpOf(fighterById(id)))).toEqual([44, 52]);
  });
});

describe('each Depth', () => {
  it('changes a rule, and keeps those above it', () => {
    expect(DEPTHS).toHaveLength(MAX_DEPTH + 1);
    for (let depth = 1; depth <= MAX_DEPTH; depth++) {
      expect(depthRules(depth)).not.toEqual(depthRules(depth - 1));
      expect(depthRules(MAX_DEPTH)).toMatchObject(DEPTHS[depth].changes);
    }
  });

  it('does what it says', () => {
    const natives = idsOf(ACTS[0].natives);
    const lone = (depth) =>
      mapsOf(0, { depth })
        .flat()
        .filter(({ kind, foeId, partnerId }) => foeId && kind !== 'boss' && !partnerId);
    const isFierce = ({ foeId, isFierce }) => isFierce || natives.includes(foeId);
    const at = (depth) => createBattle(setupWith({ depth }));
    expect([0, 1].map((depth) => lone(depth).every(isFierce))).toEqual([false, true]);
    expect([1, 2].map((depth) => lone(depth).every(({ hasHazard }) => hasHazard))).toEqual([
      false,
      true,
    ]);
    expect([2, 3].map((depth) => sleepHealing({ hp: 1, maxHp: 80, act: 0, depth }))).toEqual([
      36, 18,
    ]);
    expect(at(4).enemy.stats.hp / at(3).enemy.stats.hp).toBeCloseTo(depthRules(4).foeHpScale, 1);
    expect(at(5).tuning.bulletSpeedScale).toBe(depthRules(5).bulletSpeedScale);
    expect(at(5).tuning.damageTakenScale / at(4).tuning.damageTakenScale).toBeCloseTo(
      depthRules(5).damageScale,
    );
  });
});

describe('the ground', () => {
  const RIGHT = { ...NO_INPUT, x: 127 };
  function on(staging, x = 0) {
    const battle = until(emptyBattle(), 'dodge');
    setStaging(battle.state, { ...PLAIN_STAGING, ...staging });
    battle.state.soul.x = x;
    return battle;
  }

  it('that spins carries the soul round the middle', () => {
    const { soul } = step(on({ spin: Math.PI / 2 }, 2), NO_INPUT, 60).state;
    expect([soul.x, soul.y]).toEqual([expect.closeTo(0, 2), expect.closeTo(2, 2)]);
  });

  it('that wraps lets it in by the far wall, past all that lies between', () => {
    const { soul, wave } = step(place(on({ wraps: true }, 4.5), -4.5), RIGHT, 6).state;
    expect([soul.x, wave.hits]).toEqual([expect.closeTo(-4.3, 1), 0]);
  });

  it('with a tether holds it at that length', () => {
    const { soul } = step(on({ tether: { x: -1, y: 0, length: 2.5 } }), RIGHT, 60).state;
    expect(soul.x).toBeCloseTo(1.5);
  });
});
