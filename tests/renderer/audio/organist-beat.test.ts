// The real battle, clock and conductor, frame by frame, with only the speakers left out.

import { expect, test } from 'vitest';
import { Random } from '../../../game/core/random';
import { BattleBot } from '../../../game/run/descent/bots/battle-bot';
import { ACTS } from '../../../game/run/descent/content/acts';
import { ORGANIST_BOSS } from '../../../game/run/descent/content/organist/organist';
import { ticksPerBeat } from '../../../game/run/descent/rules/perform';
import { lull } from '../../../game/run/descent/rules/relic-kit';
import { stepBattle } from '../../../game/run/descent/rules/step-battle';
import { createBattle } from '../../../game/run/descent/simulation/create-battle';
import { Arrangement, STEPS_PER_BEAT } from '../../../renderer/engine/audio/music/arrangement';
import { Playback } from '../../../renderer/engine/fight/playback';
import { BattleSound } from '../../../renderer/modes/run/descent/sound/battle-sound';
import { GESTURE_CUES } from '../../../renderer/modes/run/descent/sound/gesture-cues';
import { VOLUNTARY } from '../../../renderer/modes/run/sound/tracks/voluntary';
import { VolleyWatch } from '../../../tools/music/volleys';
import { BOSS, setupWith } from '../../support/descent';
import { rehearsal } from '../../support/music';

/** A little out of step with the ticks, so that frames fall everywhere between them. */
const FRAME = 1 / 60.7;
/** The mixer’s own lead, and the limiter’s look ahead. */
const LEAD = 0.008 + 0.006;
const STOP_TICKS = 4;
const GESTURES = ['key', 'horn', 'slam', 'shout'].map((gesture) => GESTURE_CUES[gesture]);

/**
 * The soul stands still, and is hit often. `meddle` may give the length of each frame. A browser can
 * stamp a frame before a stall and run it after: with `isStampedEarly`, the next frame is the long one.
 */
function fight(meddle, { follows = true, isStampedEarly = false, act = 0, stopsEvery = 0 } = {}) {
  const battle = createBattle(
    setupWith({
      ...BOSS,
      act,
      enemyId: ACTS[act].boss.fighter.id,
      assists: { damageTaken: 0, wideTiming: false },
    }),
  );
  const bot = new BattleBot(battle, { reactionSeconds: 0, holds: { x: 0, y: 0 } }, 1);
  const [sound, watch] = [new BattleSound(battle), new VolleyWatch()];
  const { listener, conductor } = rehearsal();
  const [volleys, gestures] = [[], []];
  const stepTicks = ticksPerBeat(battle.boss) / STEPS_PER_BEAT;
  const { stepsPerBar } = new Arrangement(sound.musicFor(battle).track);
  const playback = new Playback(
    () => bot.next(),
    (input) => {
      const { state } = battle;
      const { clock } = state.wave;
      const events = stepBattle(battle, input);
      if (state.wave.clock > clock && state.stepTick % stopsEvery === 0) state.hitStop = STOP_TICKS;
      const time = listener.now;
      sound.hear(battle, events, (cue) => GESTURES.includes(cue) && gestures.push(time));
      const place = Math.round((state.wave.clock - 1) / stepTicks) % stepsPerBar;
      for (let left = watch.follow(battle, events); left > 0; left--) volleys.push({ time, place });
    },
  );
  for (let frame = 0, last = FRAME; battle.state.step.kind !== 'won'; frame++) {
    const seconds = meddle(playback, frame, battle) ?? FRAME;
    listener.now += seconds;
    playback.advance(isStampedEarly ? last : seconds);
    last = seconds;
    const music = sound.musicFor(battle);
    conductor.follow(music, follows ? sound.pulseOf(battle, playback) : null, listener.now + LEAD);
    conductor.advance(music, listener.now + LEAD);
  }
  // Against the very semiquaver of the bar that it is written on, and not just the nearest.
  const errors = volleys.map(({ time, place }) =>
    listener.heard.reduce(
      (least, each) =>
        each.step.place === place ? Math.min(least, Math.abs(each.time - time)) : least,
      Infinity,
    ),
  );
  return { worst: Math.max(...errors), volleys, gestures, heard: listener.heard };
}

const MEDDLING = {
  'as it comes': () => {},
  'on a 144 Hz display': () => 1 / 144,
  'at 30 frames a second': () => 1 / 30,
  'at 50% speed': (playback) => {
    playback.speed = 0.5;
  },
  'with pauses': (playback, frame) => {
    playback.paused = frame % 23 > 10;
  },
  'with stalls of 200 ms': (_playback, frame) => (frame % 13 === 0 ? 0.2 : FRAME),
  'under a relic that slows time': (_playback, frame, battle) => {
    if (frame % 131 === 0 && battle.state.step.kind === 'dodge') lull(battle, 0.6);
  },
  'in a fury': (_playback, _frame, { state }) => {
    if (state.step.kind === 'cue') state.fury = 3;
  },
};

test.each(Object.keys(MEDDLING))('every volley is within 30 ms of its beat, %s', (name) => {
  const { worst, volleys } = fight(MEDDLING[name]);
  expect(volleys.length).toBeGreaterThan(200);
  expect(worst).toBeLessThanOrEqual(0.03);
});

test.each([1, 2])('so are those of the boss of act %d, at its own tempo', (act) => {
  for (const name of ['as it comes', 'with pauses']) {
    const { worst, volleys } = fight(MEDDLING[name], { act });
    expect(volleys.length).toBeGreaterThan(50);
    expect(worst).toBeLessThanOrEqual(0.03);
  }
});

// In a fury or a lull, notes fall between ticks. A hit must not come between one and its shots.
test.each([0, 1, 2])('so they are when a hit stops every seventh tick, in act %d', (act) => {
  const worstOf = (name) => fight(MEDDLING[name], { act, stopsEvery: 7 }).worst;
  expect(worstOf('as it comes')).toBeLessThanOrEqual(0.03);
  expect(worstOf('in a fury')).toBeLessThanOrEqual(0.03);
  // A lull can begin when a note has just been played, and so put its shots off by one more tick.
  expect(worstOf('under a relic that slows time')).toBeLessThanOrEqual(0.035);
});

test('so it is when stalls fall anywhere, and the game only learns of each a frame later', () => {
  const random = new Random(1);
  const stalling = () => (random.fraction() < 0.04 ? random.between(0.2, 0.23) : FRAME);
  for (let round = 0; round < 12; round++)
    expect(fight(stalling, { isStampedEarly: true }).worst).toBeLessThanOrEqual(0.03);
});

test('music that keeps its own time misses by far', () => {
  expect(fight(() => {}, { follows: false }).worst).toBeGreaterThan(0.3);
});

test('each gesture sounds as its shots leave, at any speed', () => {
  const { volleys, gestures } = fight(MEDDLING['at 50% speed']);
  expect(gestures).toEqual(volleys.map(({ time }) => time));
});

test('left alone, the band plays no step twice, and is silent in a pause', () => {
  const times = fight(() => {}).heard.map(({ time }) => time);
  const doubled = times.filter((time, index) => time - times[index - 1] < 0.05);
  // A wave may break in on the waiting music anywhere.
  expect(doubled.length).toBeLessThan(12);
  let pausedAt = 0;
  const { heard } = fight((playback, frame, { state }) => {
    if (!pausedAt && state.step.kind === 'dodge' && state.stepTick > 100) pausedAt = frame;
    playback.paused = pausedAt > 0 && frame < pausedAt + 120;
  });
  const isInPause = ({ time }) => time > (pausedAt + 2) * FRAME && time < (pausedAt + 119) * FRAME;
  expect(heard.filter(isInPause)).toEqual([]);
});

test('each of his waves has music of its own length, with a beat on every semiquaver', () => {
  const { forms } = new Arrangement(VOLUNTARY);
  const { phases, dareMovement } = ORGANIST_BOSS;
  for (const { id, beats } of [...phases.flatMap(({ movements }) => movements), dareMovement]) {
    const loop = forms[id].steps.slice(forms[id].loopStart);
    const ticking = loop.filter(({ notes }) =>
      notes.some(({ part }) => part === VOLUNTARY.parts.action),
    );
    expect([id, loop.length, ticking.length]).toEqual([id, beats * 4, beats * 4]);
  }
});
