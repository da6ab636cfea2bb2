import { describe, expect, it } from 'vitest';
import { ticksOf } from '../../game/core/recorder';
import { DOJO_SIMULATION } from '../../game/duel/simulation/dojo';
import { DUEL_SIMULATION } from '../../game/duel/simulation/simulation';
import { replayHashOf } from '../../game/run/replay/replay-hash';
import { RUN_SIMULATION } from '../../game/run/simulation/simulation';
import { STORM_SIMULATION } from '../../game/storm/simulation/simulation';
import { fixture } from '../support/saves';

const MOST_ROLLED_BACK = 8;

function recordingOf(name) {
  const { setup, inputs, track } = JSON.parse(fixture(`${name}.json`));
  // A replay has one player, and so one log.
  return { setup, inputs: track ? [inputs] : inputs };
}

/**
 * Plays a fight straight through. Beside it plays another, which on every tick goes back 1 to 8
 * ticks, plays them again, and carries on from there. Gives the first tick at which they differ.
 */
function firstDesync(simulation, recording) {
  const straight = simulation.create(recording.setup);
  let rolled = simulation.create(recording.setup);
  const history = [];
  let tick = 0;
  for (const inputs of ticksOf(recording)) {
    const events = JSON.stringify(simulation.step(straight, inputs));
    history.push({ inputs, events, before: simulation.clone(rolled) });
    if (history.length > MOST_ROLLED_BACK) history.shift();
    simulation.step(rolled, inputs);
    const again = history.slice(-1 - (tick++ % MOST_ROLLED_BACK));
    rolled = simulation.clone(again[0].before);
    const isSame = ({ inputs, events }) =>
      JSON.stringify(simulation.step(rolled, inputs)) === events;
    if (!again.every(isSame) || simulation.hash(rolled) !== simulation.hash(straight)) return tick;
  }
  return null;
}

function playedUntil(simulation, name, isThere) {
  const recording = recordingOf(name);
  const state = simulation.create(recording.setup);
  for (const inputs of ticksOf(recording)) {
    simulation.step(state, inputs);
    if (isThere(state)) return state;
  }
  throw new Error(`${name} never gets there`);
}

const at = (state, path) => path.reduce((inner, key) => inner?.[key], state);

/** A clone that forgets to copy one field, and so shares it. */
function sharing(simulation, field) {
  const path = field.split('.');
  const clone = (state) => {
    const copy = simulation.clone(state);
    const owner = at(copy, path.slice(0, -1));
    if (owner) owner[path.at(-1)] = at(state, path);
    return copy;
  };
  return { ...simulation, clone };
}

/** The path of every number and flag that a clone has a copy of its own of. */
function* ownValues(state, copy, path = []) {
  for (const [key, value] of Object.entries(copy)) {
    if (typeof value === 'number' || typeof value === 'boolean') yield [...path, key];
    else if (value instanceof Object && value !== state[key] && !ArrayBuffer.isView(value))
      yield* ownValues(state[key], value, [...path, key]);
  }
}

describe.each([
  {
    mode: 'Run',
    simulation: RUN_SIMULATION,
    fights: ['golden/scientist', 'golden/little', 'golden/mercybreaker', 'replay-v1-imported'],
    fields: ['state.soul', 'state.waveRandom', 'state.wave', 'state.bullets'],
    isBusy: ({ state }) => state.bullets.count > 3,
    // It only spares a pass over the bullets.
    unhashed: ['state.bullets.needsTending'],
  },
  {
    mode: 'Storm',
    simulation: STORM_SIMULATION,
    fights: ['golden/storm/two-players', 'golden/storm/island-blue', 'golden/storm/tutorial'],
    fields: ['arrows', 'score', 'fighters.0.action', 'fighters.1.buffered'],
    isBusy: ({ arrows, fighters }) => arrows.length > 0 && fighters[0].action.kind === 'attack',
    unhashed: [],
  },
  {
    mode: 'Duel',
    simulation: DUEL_SIMULATION,
    fights: ['golden/duel/orrery-7', 'golden/duel/stair-side-2', 'golden/duel/orrery-side-2'],
    fields: ['random', 'bot.habits', 'bot.sightings', 'fighters.1.abilityCooldowns'],
    isBusy: ({ projectiles, fighters }) =>
      projectiles.length > 0 && fighters.some(({ effects }) => effects.length > 0),
    unhashed: [],
  },
])('$mode', ({ simulation, fights, fields, isBusy, unhashed }) => {
  it.each(fights)(
    'stays in sync through %s, rolled back on every tick',
    (name) => {
      expect(firstDesync(simulation, recordingOf(name))).toBeNull();
    },
    120_000,
  );

  it.each(fields)('falls out of sync if its clone leaves out %s', (field) => {
    expect(firstDesync(sharing(simulation, field), recordingOf(fights[0]))).toBeGreaterThan(0);
  });

  it('hashes every number and flag that it clones', () => {
    const state = playedUntil(simulation, fights[0], isBusy);
    const paths = [...ownValues(state, simulation.clone(state))];
    const isMissed = (path) => {
      const copy = simulation.clone(state);
      const value = at(copy, path);
      at(copy, path.slice(0, -1))[path.at(-1)] = typeof value === 'number' ? value + 1 : !value;
      return simulation.hash(copy) === simulation.hash(state);
    };
    expect(paths.length).toBeGreaterThan(30);
    expect(paths.filter(isMissed).map((path) => path.join('.'))).toEqual(unhashed);
  });

  it('gives events that outlive the next step, each with its tick and an id of its own', () => {
    const recording = recordingOf(fights[0]);
    const state = simulation.create(recording.setup);
    const ticks = [...ticksOf(recording)].map((inputs) => {
      const events = simulation.step(state, inputs);
      return { events, asItWas: JSON.stringify(events) };
    });
    const ids = ticks.flatMap(({ events }) => events.map(({ id }) => id));
    expect(ticks.filter(({ events, asItWas }) => JSON.stringify(events) !== asItWas)).toEqual([]);
    expect(ticks.every(({ events }, index) => events.every(({ tick }) => tick === index + 1))).toBe(
      true,
    );
    expect(new Set(ids).size).toBe(ids.length);
    expect(simulation.result(state)).not.toBeNull();
  });
});

it('Duel’s dojo stays in sync against a sparring dummy', () => {
  const create = (setup) => ({ ...DOJO_SIMULATION.create(setup), dummyMode: 'spar' });
  const sparring = { ...DOJO_SIMULATION, create };
  const recording = recordingOf('golden/duel/nave-1');
  expect(firstDesync(sparring, recording)).toBeNull();
  expect(firstDesync(sharing(sparring, 'fight.random'), recording)).toBeGreaterThan(0);
}, 120_000);

it.each([
  ['Storm', STORM_SIMULATION, 'golden/storm/duel-ren'],
  ['Duel', DUEL_SIMULATION, 'golden/duel/nave-1'],
])('%s’s hash holds no names, but tells one move from another', (_, simulation, name) => {
  const state = playedUntil(simulation, name, ({ fighters }) => fighters[0].action.technique?.blow);
  const hashWith = (changes) => {
    const copy = simulation.clone(state);
    const [fighter] = copy.fighters;
    fighter.kit = { ...fighter.kit, name: 'Renamed' };
    fighter.action.technique = { ...fighter.action.technique, ...changes };
    return simulation.hash(copy);
  };
  expect(hashWith({ name: 'Renamed' })).toBe(simulation.hash(state));
  expect(hashWith({ blow: { damage: 99, force: 'light' } })).not.toBe(simulation.hash(state));
});

describe('Run’s hashes', () => {
  it('cover where a BulletML script has got to', () => {
    const isRunning = ({ state }) => state.bullets.emitter?.thread;
    const fight = playedUntil(RUN_SIMULATION, 'replay-v1-imported', isRunning);
    const before = RUN_SIMULATION.hash(fight);
    fight.state.bullets.emitter.thread.wakesAt++;
    expect(RUN_SIMULATION.hash(fight)).not.toBe(before);
  });

  it('give a key to each bullet’s script', () => {
    const scripted = ({ state: { bullets } }) =>
      bullets.scripts.slice(0, bullets.count).filter(Boolean);
    const fight = playedUntil(RUN_SIMULATION, 'golden/little', (each) => scripted(each).length > 2);
    const keys = fight.state.bullets.column('scriptKey').filter(Boolean);
    expect(keys.length).toBe(scripted(fight).length);
    expect(new Set(keys).size).toBeGreaterThan(1);
  });

  it('in a replay stay as they were when the state gains a field', () => {
    const fight = playedUntil(RUN_SIMULATION, 'golden/blade', ({ state }) => state.tick === 120);
    const { state } = fight;
    const before = RUN_SIMULATION.hash(fight);
    for (const part of [state, state.soul, state.wave, state.step, state.arena]) part.relics = 3;
    expect(replayHashOf(state)).toBe(JSON.parse(fixture('golden/blade.json')).hashes[1]);
    expect(RUN_SIMULATION.hash(fight)).not.toBe(before);
  });
});
