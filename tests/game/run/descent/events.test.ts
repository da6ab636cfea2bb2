import { describe, expect, it } from 'vitest';
import { ACTS } from '../../../../game/run/descent/content/acts';
import { EVENTS_OF } from '../../../../game/run/descent/content/events/catalogue';
import { OMENS } from '../../../../game/run/descent/content/events/omens';
import { LOCKED_RELICS } from '../../../../game/run/descent/content/relics/locked';
import { descentSchema } from '../../../../game/run/descent/descent';
import { battleSetupOf, settleBattle } from '../../../../game/run/descent/progress/battles';
import {
  choicesAt,
  chooseAtEvent,
  safestChoice,
} from '../../../../game/run/descent/progress/events';
import { found } from '../../../../game/run/descent/progress/inventory';
import { createBattle } from '../../../../game/run/descent/simulation/create-battle';
import { atGate } from '../../../../tools/drive/descent/situations';
import { BOSS, ENTRY, emptyBattle, takeHit, until } from '../../../support/descent';

const PLACED = ACTS.flatMap(({ id }, act) => EVENTS_OF[id].map((event) => ({ ...event, act })));
const FRIENDS = ['sentry', 'blaster', 'dust', 'organist', 'minder'];
const PASTS = [
  {},
  { marks: ['thief'], felled: FRIENDS, relics: [found('glass-heart'), found('catgut', true)] },
  { marks: ['sung', 'giver'], spared: FRIENDS, relics: [found('catgut')] },
];

function at(eventId, changes = {}) {
  const { act } = PLACED.find(({ id }) => id === eventId);
  const descent = atGate(act, 1, { place: { kind: 'event', eventId, receipt: null }, ...changes });
  return { ...descent, path: [descent.map.find(({ kind }) => kind === 'event').id] };
}

const offered = (eventId, changes) => choicesAt(at(eventId, changes), eventId).map(({ id }) => id);
const chosen = (eventId, choiceId, changes) => chooseAtEvent(at(eventId, changes), choiceId, ENTRY);

describe.each(PLACED)('$title', ({ id, act, choices, lines }) => {
  it('lets a penniless, dying player go on, alive, whatever their past', () => {
    for (const past of PASTS) {
      const descent = at(id, { hp: 1, sparks: 0, ...past });
      expect(safestChoice(descent, id).trial).toBeUndefined();
      const afters = choicesAt(descent, id)
        .map((choice) => chooseAtEvent(descent, choice.id, ENTRY))
        .filter((after) => after !== descent);
      for (const after of afters) {
        expect(descentSchema.parse(after).hp).toBeGreaterThan(0);
        expect(new Set(after.relics.map((held) => held.id)).size).toBe(after.relics.length);
        expect(chooseAtEvent(after, choicesAt(descent, id)[0].id, ENTRY)).toBe(after);
      }
    }
  });

  it('has two lines, and two or three choices, which is what its banner holds', () => {
    for (const past of PASTS) {
      expect(lines(at(id, past)).filter(Boolean)).toHaveLength(2);
      expect([2, 3]).toContain(offered(id, past).length);
    }
  });

  it('states every amount, and every omen’s share, in its terms', () => {
    for (const { terms, outcome } of choices) {
      const { hp, maxHp, sparks, mark, relicId } = outcome;
      const amounts = Object.entries({ health: hp, 'max health': maxHp, Sparks: sparks });
      for (const [name, amount] of amounts.filter(([, each]) => each))
        expect(terms).toContain(`${Math.abs(amount)} ${name}`);
      for (const scale of Object.values<number>(OMENS[ACTS[act].id][mark]?.tuning?.(0) ?? {}))
        expect(terms).toContain(`${Math.round(Math.abs(scale - 1) * 100)}%`);
      expect(LOCKED_RELICS.map((locked) => locked.id)).not.toContain(relicId);
    }
  });
});

describe('an event', () => {
  it('pays for a dodging game only with few enough hits', () => {
    const dodging = chosen('well', 'climb');
    const after = (kind, hits = 0) => {
      const battle = createBattle(battleSetupOf(dodging, dodging.place));
      battle.state.step = { kind };
      battle.state.wave.hits = hits;
      return settleBattle(dodging, battle, []);
    };
    expect([1, 2].map((hits) => after('won', hits).relics.length)).toEqual([1, 0]);
    expect(after('won', 2).place.receipt.hasFailed).toBe(true);
    expect(after('lost').place.killer).toMatchObject({ eventId: 'well', foeId: null });
  });

  it('opens on a choice that cannot kill, takes no relic, and is no theft', () => {
    const firsts = PLACED.map(
      ({ id }) => safestChoice(at(id, { relics: [found('catgut')] }), id).id,
    );
    expect(firsts.join(' ')).toBe(
      'leave sit stoke blood wait leave found wish pair tuck allowance tea',
    );
  });

  it('remembers an earlier choice, in this act or one above', () => {
    const after = (choiceId, eventId) =>
      offered(eventId, { marks: chosen('chorister', choiceId).marks });
    expect(after('breath', 'toll')).toEqual(['name', 'relic', 'blood']);
    expect(after('candle', 'toll')).toEqual(['relic', 'fine']);
    expect(after('breath', 'bellows')).toContain('arrow');
    expect(after('sit', 'bellows')).not.toContain('arrow');
    expect(after('breath', 'party')).toContain('sing');
    expect(after('candle', 'patch')).toEqual(['climb', 'hem', 'deposit']);
  });

  it('remembers who was spared', () => {
    expect(offered('see-saw', { spared: FRIENDS.slice(2) })).toContain('friends');
    expect(offered('loose-thread', { spared: FRIENDS })).toContain('tug');
    expect(offered('loose-thread', { spared: FRIENDS.slice(1) })).not.toContain('tug');
  });

  it('can forgive every theft, and nothing else', () => {
    const past = { sparks: 30, marks: ['thief', 'sung', 'thief'] };
    expect(chosen('lost-property', 'own-up', past)).toMatchObject({ sparks: 0, marks: ['sung'] });
  });

  it('can lift the oldest curse, and says which', () => {
    const relics = ['catgut', 'leech-jar', 'glass-heart'].map((id) => found(id));
    expect(chosen('pattern-book', 'unpick', { relics })).toMatchObject({
      relics: [relics[0], relics[2]],
      place: { receipt: { lost: [relics[1]] } },
    });
  });
});

describe('an omen', () => {
  const facing = (act, marks, changes = {}) => {
    const enemyId = ACTS[act].boss.fighter.id;
    return until(emptyBattle({ ...BOSS, act, enemyId, marks, ...changes }), 'dodge');
  };

  it('is left by some choice of its own act', () => {
    for (const { id } of ACTS) {
      const marks = EVENTS_OF[id].flatMap(({ choices }) => choices.map((it) => it.outcome.mark));
      expect(marks).toEqual(expect.arrayContaining(Object.keys(OMENS[id])));
    }
  });

  it('gives its gift as a phase begins, to its own act’s boss alone', () => {
    expect(facing(1, ['wished', 'descant']).state).toMatchObject({ resolve: 8, shields: 1 });
    expect(facing(2, ['wished', 'descant']).state).toMatchObject({ resolve: 0, shields: 0 });
  });

  it('makes a fib cost 2 a hit', () => {
    const [honest, fibber] = [[], ['fibbed']].map((marks) => takeHit(facing(1, marks)).state);
    expect(honest.playerHp - fibber.playerHp).toBe(2);
  });

  it('pulls a held soul back up, once', () => {
    const battle = takeHit(facing(2, ['held'], { startHp: 1 }));
    expect(battle.state.playerHp).toBe(12);
    battle.state.playerHp = 1;
    expect(takeHit(battle).state.step.kind).toBe('lost');
  });
});
