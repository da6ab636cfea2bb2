import { describe, expect, it } from 'vitest';
import { Random } from '../../../../game/core/random';
import { Recorder, ticksOf } from '../../../../game/core/recorder';
import { loadSave } from '../../../../game/profile/load-save';
import { formatSave, freshSave } from '../../../../game/profile/save';
import { checkpointOf, resumption } from '../../../../game/run/checkpoint';
import { fighterById } from '../../../../game/run/content/fighters/roster';
import { BattleBot } from '../../../../game/run/descent/bots/battle-bot';
import { RunBot } from '../../../../game/run/descent/bots/run-bot';
import { battleSetupOf } from '../../../../game/run/descent/progress/battles';
import { found } from '../../../../game/run/descent/progress/inventory';
import {
  beginDescent,
  changeDescent,
  closeDescent,
  descentOf,
  lastMeeting,
  progressOf,
} from '../../../../game/run/descent/progress/progress';
import { enterNode, giveUp } from '../../../../game/run/descent/progress/travel';
import { BATTLE_SIMULATION } from '../../../../game/run/descent/simulation/simulation';
import { runOf, unfinishedBattle } from '../../../../game/run/progress/progress';
import { MODES } from '../../../../renderer/manifests';
import { BOSS, ENTRY, setupWith } from '../../../support/descent';
import { fixture } from '../../../support/saves';

const SECTIONS = MODES.flatMap(({ sections }) => sections);
const load = (text, backups = []) => loadSave({ kind: 'text', text }, backups, SECTIONS);
const SENTRY = fighterById('sentry');
const BEGUN = beginDescent(freshSave(SECTIONS), SENTRY, 7);

function playedFor(ticks, setup) {
  const recorder = new Recorder(BATTLE_SIMULATION, setup);
  const bot = new BattleBot(recorder.state, { reactionSeconds: 0.4, dares: 2 }, 1);
  for (let tick = 0; tick < ticks; tick++) recorder.step([bot.next()]);
  return recorder;
}

function resumed(setup, checkpoint) {
  const start = resumption(BATTLE_SIMULATION, setup, JSON.parse(JSON.stringify(checkpoint)));
  const recorder = new Recorder(BATTLE_SIMULATION, start.setup);
  for (const inputs of ticksOf(start)) recorder.step(inputs);
  return recorder;
}

describe('a battle that was broken off', () => {
  const setup = setupWith({ ...BOSS, startHp: 50, relics: ['pale-moon', 'close-shave'] });

  it('comes back exactly as it was, at any tick', () => {
    const random = new Random(3);
    for (let time = 0; time < 6; time++) {
      const recorder = playedFor(random.index(2500), setup);
      const { state } = resumed(setup, checkpointOf(recorder, false));
      expect(BATTLE_SIMULATION.hash(state)).toBe(BATTLE_SIMULATION.hash(recorder.state));
    }
  });

  it.each([
    ['the rules have changed', { hash: 1 }],
    ['its inputs are damaged', { inputs: '[[1,0,' }],
  ])('starts again with its wounds and relics if %s, and then resumes as usual', (_why, damage) => {
    const recorder = playedFor(2500, setup);
    const { playerHp } = recorder.state.state;
    expect(playerHp).toBeLessThan(50);
    const again = resumed(setup, { ...checkpointOf(recorder, false), ...damage });
    expect(again.state.state).toMatchObject({ tick: 0, playerHp });
    expect(again.state.relics).toEqual(recorder.state.relics);

    const onward = playedFor(300, again.setup);
    expect(resumed(setup, checkpointOf(onward, false)).state.state.tick).toBe(300);
  });

  it('stays the same through a clone on every tick', () => {
    const recorder = playedFor(3500, setupWith({ enemyId: 'little', relics: ['dead-beat'] }));
    let battle = BATTLE_SIMULATION.create(recorder.setup);
    for (const inputs of ticksOf(recorder)) {
      const clone = BATTLE_SIMULATION.clone(battle);
      BATTLE_SIMULATION.step(battle, inputs);
      BATTLE_SIMULATION.step(clone, inputs);
      battle = clone;
    }
    expect(recorder.state.state.hasPassedDare).toBe(true);
    expect(BATTLE_SIMULATION.hash(battle)).toBe(BATTLE_SIMULATION.hash(recorder.state));
  });
});

describe('a run in the save', () => {
  const still = (descent) =>
    new RunBot({ reactionSeconds: 0, holds: { x: 0, y: 0 } }, 1).play(descent);

  it('is paid once, win or lose, and its foes remember', () => {
    const dead = changeDescent(BEGUN, (run) => still({ ...run, hp: 200, maxHp: 200 }));
    const { place, felled } = descentOf(dead);
    expect(place.gain.xp).toBeGreaterThan(0);
    expect(dead.profile.shards).toBe(place.gain.shards);
    expect(changeDescent(dead, giveUp)).toBe(dead);
    const later = load(formatSave(closeDescent(dead))).save;
    expect([descentOf(later), progressOf(later).runs]).toEqual([null, 1]);
    expect(lastMeeting(later, place.killer.foeId)).toBe('fellTo');
    expect(lastMeeting(later, felled[0])).toBe('felled');
  });

  it('begins the Organist afresh, with its health and relics, from a file written under other rules', () => {
    const { save, outcome } = load(fixture('save-v1-descent.json'));
    expect(outcome.kind).toBe('whole');
    expect([progressOf(save).runs, lastMeeting(save, 'swap-skeleton')]).toEqual([1, 'fellTo']);
    const descent = descentOf(save);
    const { state } = resumed(battleSetupOf(descent, descent.place), descent.place.checkpoint);
    expect([state.enemy.fighter.id, state.state.tick, state.state.playerHp]).toEqual([
      'organist',
      0,
      24,
    ]);
    expect(state.relics.map(({ relic }) => relic.id)).toEqual([
      'keepsake-little',
      'spinning-top',
      'catgut',
      'second-face',
    ]);
  });

  it('pays nothing for giving up at once, and is not replaced by a second start', () => {
    expect(changeDescent(BEGUN, giveUp).profile).toEqual(BEGUN.profile);
    expect(beginDescent(BEGUN, SENTRY, 8)).toBe(BEGUN);
    expect(closeDescent(BEGUN)).toBe(BEGUN);
  });

  const later = found('from-later');
  const receipt = {
    choiceId: 'climb',
    hasFailed: false,
    hp: 0,
    maxHp: 0,
    sparks: 0,
    lost: [],
    tempered: [],
  };
  it.each([
    { kind: 'event', eventId: 'from-later', receipt: null },
    { kind: 'event', eventId: 'well', receipt: { ...receipt, gained: [later] } },
    { kind: 'battle', ...ENTRY, trial: { eventId: 'well', choiceId: 'dive' }, checkpoint: null },
    { kind: 'battle', ...ENTRY, trial: null, checkpoint: null },
    { kind: 'reward', foeId: 'from-later', isSpared: false, sparks: 0, offer: [found('catgut')] },
    { kind: 'reward', foeId: 'dust', isSpared: false, sparks: 0, offer: [later] },
  ])('goes on from the map, without what this version lacks, at $kind %#', (place) => {
    const save = changeDescent(BEGUN, (descent) => ({
      ...descent,
      path: [descent.map.find(({ kind }) => kind === 'event').id],
      relics: [later, found('catgut')],
      place,
    }));
    expect(descentOf(load(formatSave(save)).save)).toMatchObject({
      relics: [found('catgut')],
      place: { kind: 'map' },
    });
  });

  it('pays, on giving up, for the nodes that were got through', () => {
    const inBattle = changeDescent(BEGUN, (descent) => enterNode(descent, 0, ENTRY));
    const past = changeDescent(inBattle, (descent) => ({ ...descent, place: { kind: 'map' } }));
    expect([inBattle, past].map((save) => changeDescent(save, giveUp).profile.xp)).toEqual([0, 6]);
  });
});

describe.each(['save-v1.json', 'save-v1-storm.json', 'save-v1-duel.json', 'save-v1-journey.json'])(
  '%s',
  (name) => {
    const { save: old, outcome } = load(fixture(name));

    it('opens whole, with the Descent still to begin', () => {
      expect([outcome.kind, descentOf(old), unfinishedBattle(old)]).toEqual(['whole', null, null]);
    });

    it.each([
      ['nonsense', () => 'nonsense'],
      ['a path off the map', (data) => ({ ...data, current: { ...data.current, path: [99] } })],
      ['no health', (data) => ({ ...data, current: { ...data.current, hp: 0 } })],
    ])('loses nothing else to a Descent section with %s', (_what, damage) => {
      const playing = beginDescent(old, SENTRY, 1);
      const text = formatSave({ ...playing, descent: damage(playing.descent) });
      const { descent, ...others } = load(text).save;
      expect([others, descent.current]).toEqual([old, null]);
      expect(load(text, [formatSave(playing)]).save).toEqual(playing);
    });

    it('loses no record to a battle of Play’s that cannot be read', () => {
      const { save } = load(formatSave({ ...old, run: { ...runOf(old), battle: { setup: 1 } } }));
      expect(runOf(save)).toEqual({ ...runOf(old), battle: null });
    });
  },
);
