import { describe, expect, it } from 'vitest';
import { framesOf } from '../../../game/core/input-log';
import { packJson } from '../../../game/core/packed-json';
import { readLimited } from '../../../game/profile/read-limited';
import { ReplayStore } from '../../../game/profile/replay-store';
import { BulletField } from '../../../game/run/bullet-field';
import { ROSTER } from '../../../game/run/content/fighters/roster';
import { openTrack, parseReplay, summaryOf } from '../../../game/run/replay/replay';
import { DRIFT_LIMIT, TICK_LIMIT } from '../../../game/run/replay/track';
import { describeVerdict, examineReplay, verifyReplay } from '../../../game/run/replay/verify';
import { stepFight } from '../../../game/run/rules/step-fight';
import { createFight } from '../../../game/run/simulation/create-fight';
import { RUN_SIMULATION } from '../../../game/run/simulation/simulation';
import { busyReplay, packText, sealed } from '../../../tools/support/forged-replays';
import { seeds } from '../../support/run';
import { editedCopies, fixture } from '../../support/saves';
import { verdictOf } from '../../support/verify-replays';

const GOLDEN = fixture('golden/sentry.json');

function edited(change) {
  const replay = JSON.parse(GOLDEN);
  change(replay);
  return JSON.stringify(replay);
}

/** With a checksum to match. */
const forged = (fields) => sealed({ ...JSON.parse(GOLDEN), ...fields });

it.each(ROSTER)("$name's golden replay verifies", ({ id }) => {
  expect(verdictOf(fixture(`golden/${id}.json`))).toEqual({ kind: 'verified' });
});

it.each(['little', 'scientist', 'mercybreaker'])(
  'the track of %s draws every bullet where it was',
  (id) => {
    const { replay } = parseReplay(fixture(`golden/${id}.json`));
    const { reader } = openTrack(replay);
    const fight = createFight(replay.setup);
    const { bullets, soul } = fight.state;
    const drawn = new BulletField();
    for (const frame of framesOf(replay.inputs)) {
      stepFight(fight, frame);
      const { tick } = fight.state;
      if (tick % 7 !== 0) continue;
      reader.fill(drawn, tick);
      const isDrawn = (at) =>
        seeds(drawn.count).some(
          (each) =>
            drawn.isFlying(each) === bullets.isFlying(at) &&
            Math.hypot(drawn.x[each] - bullets.x[at], drawn.y[each] - bullets.y[at]) <= DRIFT_LIMIT,
        );
      expect([drawn.count, seeds(bullets.count).every(isDrawn)]).toEqual([bullets.count, true]);
      expect(reader.renderStates[tick].soulX).toBeCloseTo(soul.x);
    }
  },
);

describe('a replay from other rules', () => {
  it('of format version 1 still opens, and plays to its end', () => {
    const { replay } = parseReplay(fixture('replay-v1.json'));
    const { reader } = openTrack(replay);
    expect(reader.renderStates.at(-1)).toMatchObject({
      step: replay.summary.outcome,
      score: replay.summary.score,
    });
  });

  it('can be watched though nothing in its setup makes sense, and verifying says why not', () => {
    const text = forged({ rules: RUN_SIMULATION.rulesVersion + 1, setup: { unheardOf: true } });
    expect(describeVerdict(verdictOf(text))).toMatch(
      /recorded under rules version \d+.*watched but not verified/,
    );
    expect(openTrack(parseReplay(text).replay).reader.lastTick).toBeGreaterThan(600);
  });
});

describe('a bad replay', () => {
  it.each([
    ['cut short', GOLDEN.slice(0, 5000), /cut short/],
    ['a save', fixture('save-v1.json'), /^it is a save, not a replay/],
    ['some other JSON', '{"name":"soulshift"}', /^it is not a SoulShift replay$/],
    ['a list', '[1,2]', /^it is not a SoulShift replay$/],
    ['newer', edited((replay) => Object.assign(replay, { version: 2 })), /newer version/],
    [
      'of wrong types',
      edited(({ inputs }) => inputs[3].fill('x')),
      /“inputs › 3 › 0” .* not a number/,
    ],
    ['endless', edited(({ inputs }) => inputs.push([1e12, 0, 0, 0, 0])), /too long/],
  ])('that is %s is refused with the cause', (_, text, cause) => {
    expect(parseReplay(text).refusal).toMatch(cause);
  });

  it('with edited inputs names the second in which it differs', () => {
    const inputs = [...framesOf(JSON.parse(GOLDEN).inputs)].map(({ x, y, held, pressed }, tick) => [
      1,
      tick === 130 ? 17 : x,
      y,
      held,
      pressed,
    ]);
    const text = forged({ inputs });
    expect(verdictOf(text)).toEqual({ kind: 'differs', tick: 180 });
  });

  it.each([
    ['score', ({ summary }) => summary.score++],
    ['fighter', ({ setup }) => Object.assign(setup, { playerId: 'nobody' })],
    ['rules version', (replay) => replay.rules++],
    ['track', (replay) => Object.assign(replay, { track: packJson({}) })],
  ])('with an edited %s does not verify', (_, change) => {
    expect(verdictOf(edited(change))).toEqual({ kind: 'edited' });
  });

  it('is judged by its checksum before any of it is played', () => {
    const text = edited(({ setup }) => setup.seed++);
    expect(verdictOf(text)).toEqual({ kind: 'edited' });
    expect(examineReplay(text).refusal).toMatch(/do not match its checksum/);
  });

  it('is played no further than its first wrong hash', () => {
    const shares = [];
    const { replay } = parseReplay(busyReplay({ seconds: 1200, rightHashes: 2 }));
    expect(verifyReplay(replay, (share) => shares.push(share))).toEqual({
      kind: 'differs',
      tick: 180,
    });
    expect(shares).toEqual([1 / 1200, 2 / 1200]);
  });

  it.each([
    ['a stranger', { playerId: 'nobody' }],
    ['a list of nonsense', { newShifts: Array(1000).fill(0) }],
  ])('whose setup has %s says that there is no such battle', (_, change) => {
    const text = forged({ setup: { ...JSON.parse(GOLDEN).setup, ...change } });
    expect(examineReplay(text).refusal).toMatch(/no battle can begin as it says/);
  });

  it.each([
    ['not base64', '%%%'],
    ['cut short', JSON.parse(GOLDEN).track.slice(0, 4000)],
    ['not a track', packJson([1])],
  ])('whose track is %s cannot be opened', (_, track) => {
    expect(openTrack({ track }).refusal).toBe('its footage is damaged');
  });

  // Each is broken at its end, so it would be called damaged if it were ever parsed.
  it.each([
    ['bytes', () => `"${' '.repeat(26e6)}`],
    ['objects', () => `{"changes":[${'{},'.repeat(1e6)}`],
    ['numbers', () => `{"flights":[${'0,'.repeat(2e6)}`],
    ['depth', () => '['.repeat(2e6)],
  ])('whose small track swells in %s is refused unparsed', (_, json) => {
    expect(openTrack({ track: packText(json()) }).refusal).toMatch(/unpacks to more than/);
  });
});

describe('a crowded track', () => {
  const { track } = openTrack(JSON.parse(GOLDEN)).reader;
  const trackWith = (fields) => openTrack({ track: packJson({ ...track, ...fields }) }).reader;
  const flight = { ...track.flights[0], from: 5, to: 5 };

  it('opens if a drill could have made it, however well it packs', () => {
    const at = { x: -0.12345678901234568, y: -1.2345678901234567 };
    const reader = trackWith({
      changes: Array(TICK_LIMIT).fill({ stepTick: 599, soulX: -1.234, soulY: -1.234, cursor: 0.5 }),
      events: Array(TICK_LIMIT).fill([70_000, { kind: 'grazed', at }]),
      flights: Array(60_000).fill(flight),
    });
    expect(reader.lastTick).toBe(TICK_LIMIT);
  });

  it('draws no more bullets than a battle can have', () => {
    const bullets = new BulletField();
    trackWith({ flights: Array(25_000).fill(flight) }).fill(bullets, 5);
    expect(bullets.count).toBe(20_000);
  });

  it('shows a few of a flood of events, and loses none of another kind', () => {
    const events = [...Array(1000).fill([5, { kind: 'survived' }]), [5, { kind: 'won' }]];
    const shown = trackWith({ events }).eventsAt(5);
    expect([shown.length, shown.at(-1)]).toEqual([9, { kind: 'won' }]);
  });
});

it('lists a replay by its summary alone, and nothing that is not one', () => {
  const { summary } = JSON.parse(GOLDEN);
  const texts = [forged({ inputs: 'unread' }), fixture('save-v1.json'), GOLDEN.slice(0, 500)];
  expect(texts.map(summaryOf)).toEqual([summary, undefined, undefined]);
});

it.each(Object.entries(editedCopies(GOLDEN)))(
  'verifies after a text editor saved it with %s',
  async (_, bytes) => {
    const { text } = await readLimited(bytes.length, async () => bytes);
    expect(verifyReplay(parseReplay(text).replay).kind).toBe('verified');
  },
);

it('keeps the last 20, newest first', async () => {
  const files = new Map();
  const store = new ReplayStore({
    list: async () => [...files.keys()],
    read: async (name) => ({ kind: 'text', text: files.get(name) }),
    write: async (name, text) => files.set(name, text),
    remove: async (name) => files.delete(name),
  });
  await Promise.all(seeds(25).map((index) => store.add(String(index))));
  expect([await store.read(), files.size]).toEqual([
    seeds(20).map((index) => String(24 - index)),
    20,
  ]);
});
