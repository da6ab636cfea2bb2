import { describe, expect, it } from 'vitest';
import { hashState } from '../../../game/core/hash';
import { framesOf } from '../../../game/core/input-log';
import { packJson } from '../../../game/core/packed-json';
import { ReplayStore } from '../../../game/profile/replay-store';
import { readLimited } from '../../../game/profile/shelf';
import { BulletField } from '../../../game/run/bullet-field';
import { ROSTER } from '../../../game/run/content/roster';
import { createBattle } from '../../../game/run/create-battle';
import {
  describeVerdict,
  openReel,
  parseReplay,
  RULES_VERSION,
  verifyReplay,
} from '../../../game/run/replay/replay';
import { DRIFT_LIMIT } from '../../../game/run/replay/track';
import { stepBattle } from '../../../game/run/step-battle';
import { seeds } from '../../support/battle';
import { editedCopies, fixture } from '../../support/saves';
import { verdictOf } from '../../support/verify-replays';

const GOLDEN = fixture('golden/sentry.json');

function edited(change) {
  const replay = JSON.parse(GOLDEN);
  change(replay);
  return JSON.stringify(replay);
}

it.each(ROSTER)("$name's golden replay verifies", ({ id }) => {
  expect(verdictOf(fixture(`golden/${id}.json`))).toEqual({ kind: 'verified' });
});

it.each(['little', 'scientist', 'mercybreaker'])(
  'the track of %s draws every bullet where it was',
  (id) => {
    const { replay } = parseReplay(fixture(`golden/${id}.json`));
    const { reel } = openReel(replay);
    const battle = createBattle(replay.setup);
    const { bullets, soul } = battle.state;
    const drawn = new BulletField();
    for (const frame of framesOf(replay.inputs)) {
      stepBattle(battle, frame);
      const { tick } = battle.state;
      if (tick % 7 !== 0) continue;
      reel.fill(drawn, tick);
      const isDrawn = (at) =>
        seeds(drawn.count).some(
          (each) =>
            drawn.isFlying(each) === bullets.isFlying(at) &&
            Math.hypot(drawn.x[each] - bullets.x[at], drawn.y[each] - bullets.y[at]) <= DRIFT_LIMIT,
        );
      expect([drawn.count, seeds(bullets.count).every(isDrawn)]).toEqual([bullets.count, true]);
      expect(reel.pictures[tick].soulX).toBeCloseTo(soul.x);
    }
  },
);

describe('a replay from other rules', () => {
  it('of format version 1 still opens, and plays to its end', () => {
    const { replay } = parseReplay(fixture('replay-v1.json'));
    const { reel } = openReel(replay);
    expect(reel.pictures.at(-1)).toMatchObject({
      step: replay.summary.outcome,
      score: replay.summary.score,
    });
  });

  it('can be watched though nothing in its setup makes sense, and verifying says why not', () => {
    const text = edited((replay) => {
      Object.assign(replay, { rules: RULES_VERSION + 1, setup: { unheardOf: true }, checksum: '' });
      replay.checksum = hashState(replay);
    });
    expect(describeVerdict(verdictOf(text))).toMatch(
      /recorded under rules version \d+.*watched but not verified/,
    );
    expect(openReel(parseReplay(text).replay).reel.lastTick).toBeGreaterThan(600);
  });
});

describe('a bad replay', () => {
  it.each([
    ['cut short', GOLDEN.slice(0, 5000), /cut short/],
    ['a save', fixture('save-v1.json'), /not a SoulShift replay/],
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
    const text = edited((replay) => {
      replay.inputs = [...framesOf(replay.inputs)].map(({ x, y, held, pressed }, tick) => [
        1,
        tick === 130 ? 17 : x,
        y,
        held,
        pressed,
      ]);
    });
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

  it.each([
    ['not base64', '%%%'],
    ['not a track', packJson([1])],
    ['over 32 MB unpacked', packJson(' '.repeat(4e7))],
  ])('whose track is %s cannot be opened', (_, track) => {
    expect(openReel({ track }).refusal).toMatch(/track/);
  });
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
