import { describe, expect, it } from 'vitest';
import { STARTING_GEAR } from '../../game/duel/content/items';
import { MATCHUPS, matchupById } from '../../game/duel/content/story/chapters';
import { AFTERMATH_TICKS, INTRO_TICKS, ROUND_TICKS, RULES_VERSION } from '../../game/duel/fight';
import { NO_REWARD } from '../../game/duel/matchup';
import {
  CONCESSION,
  DAY_MS,
  FIRST_FIGHT,
  freshRig,
  PASSWORD,
  tally,
  times,
  winOf,
} from './support/rig';
import { ENGINES, onPostgres } from './support/storage';

const { reward } = matchupById('nave-1');
const UNTOUCHED = { purse: 0, history: [] };

async function inFight(engine) {
  const rig = await freshRig(engine);
  const player = await rig.signUp();
  const fight = await player.start();
  return { ...rig, player, fight, win: { inputs: winOf(fight.setup).inputs } };
}

describe.each(ENGINES)('starting a fight on %s', (engine) => {
  it('is refused, plainly, for other rules, or an encounter that is not open', async () => {
    const player = await (await freshRig(engine)).signUp();
    for (const [changes, status, error] of [
      [{ rulesVersion: RULES_VERSION - 1 }, 409, /Update the game/],
      [{ rulesVersion: RULES_VERSION + 1 }, 409, /Update the server/],
      [{ encounterId: 'nave-2' }, 409, /not open/],
      [{ encounterId: 'constructor' }, 404, /no such encounter/],
      [{ assists: { damageTaken: -1, wideTiming: false } }, 400, /small/],
    ]) {
      const answer = await player.call('fights', { ...FIRST_FIGHT, ...changes });
      expect(answer).toMatchObject({ status, body: { error: expect.stringMatching(error) } });
    }
  });

  it('fixes the seed and the loadout, whatever the client sends or does later', async () => {
    const { player, fight, win } = await inFight(engine);
    const again = await player.start({ seed: 1, player: { equipped: { weapon: 'keystone' } } });
    expect(again.setup).toEqual(fight.setup);
    expect(again.setup.player.equipped).toEqual(STARTING_GEAR);
    await player.call('loadout/equip', { socket: 'ranged', itemId: null });
    expect((await player.finish(again, win)).body.outcome).toBe('won');
  });

  it('gives no new seed, and no second payment, for starting over', async () => {
    const { player, fight, win, clock } = await inFight(engine);
    clock.now += 2 * DAY_MS;
    const fights = [fight, ...(await times(5, () => player.start()))];
    expect(new Set(fights.map(({ setup }) => setup.seed)).size).toBe(1);
    const answers = await Promise.all(fights.map((each) => player.finish(each, win)));
    expect(tally(answers)).toEqual({ 200: 1, 404: 5 });
    expect((await player.start()).setup.seed).not.toBe(fight.setup.seed);
  });
});

describe.each(ENGINES)('a result on %s', (engine) => {
  it('pays for a win once, though it is sent twenty times at once', async () => {
    const { player, fight, win, clock } = await inFight(engine);
    const answers = await times(20, () => player.finish(fight, win));
    const record = {
      id: fight.id,
      encounterId: 'nave-1',
      outcome: 'won',
      rounds: winOf(fight.setup).fight.rounds,
      reward,
      wasAssisted: false,
      endedAt: new Date(clock.now).toISOString(),
    };
    const fighter = await player.view();
    expect(answers).toEqual(Array(20).fill({ status: 200, body: { ...record, fighter } }));
    expect(fighter).toMatchObject({
      purse: reward.marks,
      wins: { 'nave-1': 1 },
      history: [record],
    });
    expect(fighter.levels[reward.prizes[0]]).toBe(1);
  });

  it('pays for a win that comes a year late, after the fight was begun and lost again', async () => {
    const { player, fight, win, clock, call, playerOf } = await inFight(engine);
    await player.finish(await player.start(), CONCESSION);
    clock.now += 365 * DAY_MS;
    const { token } = (await call('login', { name: 'Asha', password: PASSWORD })).body;
    const later = playerOf(token);
    const next = await later.start();
    expect((await later.finish(fight, win)).body.fighter.purse).toBe(reward.marks);
    // It has another seed, so that win has not closed it.
    expect((await later.finish(next, CONCESSION)).status).toBe(200);
  });

  it("is taken for any of a fighter's last hundred open fights", async () => {
    const { player, fight } = await inFight(engine);
    const second = await player.start();
    for (let count = 2; count <= 100; count++) await player.start();
    expect((await player.finish(fight, CONCESSION)).status).toBe(404);
    expect((await player.finish(second, CONCESSION)).status).toBe(200);
  });

  it('is a loss if the player leaves, and then cannot be made a win', async () => {
    const { player, fight, win } = await inFight(engine);
    for (const result of [CONCESSION, win]) {
      const { body } = await player.finish(fight, result);
      expect(body).toMatchObject({ outcome: 'lost', reward: NO_REWARD, fighter: { purse: 0 } });
    }
  });

  it('joins a history that is newest first, and tells of assists', async () => {
    const player = await (await freshRig(engine)).signUp();
    const expected = [];
    for (const [damageTaken, wideTiming, wasSlowed, wasAssisted] of [
      [1, false, false, false],
      [0.5, false, false, true],
      [1, true, false, true],
      [1, false, true, true],
    ]) {
      const fight = await player.start({ assists: { damageTaken, wideTiming } });
      await player.finish(fight, { ...CONCESSION, wasSlowed });
      expected.unshift({ id: fight.id, wasAssisted });
    }
    expect((await player.view()).history).toMatchObject(expected);
  });

  it('cannot claim a win with a log that is cut short or made up', async () => {
    const { player, fight, win } = await inFight(engine);
    const half = win.inputs.slice(0, win.inputs.length / 2);
    for (const inputs of [[], half, [[600, 0, 0, 0, 0]], [[-1, 0, 0, 0, 0]], [[1, 999]], 'won']) {
      const answer = await player.finish(fight, { inputs, outcome: 'won', rounds: [2, 0] });
      expect(answer).toMatchObject({ status: 400, body: { field: 'inputs' } });
    }
    expect(await player.view()).toMatchObject(UNTOUCHED);
    await player.finish(fight, { inputs: [[2 ** 50, 0, 0, 0, 0]], outcome: 'won' });
    const { purse, wins } = await player.view();
    expect([purse, wins]).toEqual([0, {}]);
  });

  it("is refused for another player's fight, open or ended, as for none", async () => {
    const { player, fight, win, signUp } = await inFight(engine);
    const other = await signUp('Bo');
    const forNone = await other.finish({ id: 'none%00' }, win);
    expect(forNone.status).toBe(404);
    expect(await other.finish(fight, win)).toEqual(forNone);
    expect((await player.finish(fight, win)).status).toBe(200);
    expect(await other.finish(fight, win)).toEqual(forNone);
    expect(await other.view()).toMatchObject(UNTOUCHED);
  });

  it('does not count if the fight began under other rules', async () => {
    const { player, fight, win, run } = await inFight(engine);
    await run('update open_fights set rules_version = rules_version - 1');
    const answer = await player.finish(fight, win);
    expect(answer).toEqual({
      status: 410,
      body: { error: expect.stringMatching(/rules changed/) },
    });
    expect(await player.view()).toMatchObject(UNTOUCHED);
  });

  it('counts nothing if the database fails half way, and can be sent again', async () => {
    const { player, fight, win, run, signUp, problems } = await inFight(engine);
    const other = await signUp('Bo');
    await other.finish(await other.start(), CONCESSION);
    // This fails the last write of the transaction, which comes after the purse is paid.
    await run('create unique index obstacle on results (ordinal)');
    expect(await player.finish(fight, win)).toEqual({
      status: 503,
      body: { error: "The server's database is not working. Try again later." },
    });
    expect(await player.view()).toMatchObject(UNTOUCHED);
    expect(problems).toMatchObject([{ message: expect.stringMatching(/unique/i) }]);
    await run('drop index obstacle');
    expect((await player.finish(fight, win)).body.fighter.purse).toBe(reward.marks);
  });
});

it('takes a log with the longest input on every tick of the longest fight', async () => {
  const { player, fight } = await inFight('SQLite');
  const rounds = Math.max(...MATCHUPS.map(({ roundsToWin }) => 2 * roundsToWin - 1));
  // The clock stands still at each blow. A round of nothing but blows is a tenth longer for it.
  const ticks = 1.5 * rounds * (INTRO_TICKS + ROUND_TICKS + AFTERMATH_TICKS);
  const inputs = Array.from({ length: ticks }, (_, tick) => [1, -127, -126 - (tick % 2), 15, 15]);
  expect((await player.finish(fight, { inputs })).status).toBe(200);
});

it.runIf(ENGINES.includes('PostgreSQL'))(
  'goes on when PostgreSQL drops its connections',
  async () => {
    const { player, fight, win, storage } = await inFight('PostgreSQL');
    await onPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = '${storage.name}'`,
    );
    await expect.poll(async () => (await player.finish(fight, win)).status).toBe(200);
  },
);
