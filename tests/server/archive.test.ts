import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STARTING_GEAR } from '../../game/duel/content/items';
import { CONCESSION, freshRig, PASSWORD, winOf } from './support/rig';

const winning = ({ setup }) => ({ inputs: winOf(setup).inputs });
const concede = async (player) => player.finish(await player.start(), CONCESSION);
const upgrade = (player, slot) =>
  player.call('loadout/upgrade', { itemId: STARTING_GEAR[slot], level: 2 });

async function machine() {
  const rig = await freshRig('SQLite', { isPersonal: true });
  const archive = async () => (await rig.call('local/export')).body;
  async function take(other) {
    const { status, body } = await rig.call('local/import', await other.archive());
    expect(status).toBe(200);
    return body.fighters.map(({ outcome, storedAs }) => `${outcome} ${storedAs}`);
  }
  const claim = async (name) =>
    rig.playerOf((await rig.call('local/password', { name, password: PASSWORD })).body.token);
  return { ...rig, archive, take, claim };
}

/** Asha is on two machines, with one fight open on both. */
async function onBoth() {
  const [home, away] = [await machine(), await machine()];
  const atHome = await home.signUp('Asha', { purse: 1000 });
  const fight = await atHome.start();
  expect(await away.take(home)).toEqual(['added Asha']);
  return { home, away, atHome, fight, atAway: await away.claim('Asha') };
}

describe('a fighter who moves', () => {
  it('brings their career, history and waiting win, and no secret', async () => {
    const [home, away] = [await machine(), await machine()];
    const player = await home.signUp('Asha', { purse: 1000 });
    await home.call('login', { name: 'Asha', password: PASSWORD, deviceKey: 'the laptop' });
    const fight = await player.start();
    await concede(player);
    await upgrade(player, 'weapon');
    const archive = await home.archive();
    expect(Object.keys(archive.fighters[0])).toEqual([
      'id',
      'name',
      'career',
      'history',
      'openFights',
    ]);
    expect(JSON.stringify(archive)).not.toMatch(/scrypt|laptop|[\w-]{40}/);

    expect((await away.call('local/import', archive)).body).toEqual({
      fighters: [{ name: 'Asha', storedAs: 'Asha', outcome: 'added' }],
    });
    expect(await away.archive()).toEqual(archive);
    for (const password of [PASSWORD, ''])
      expect((await away.call('login', { name: 'Asha', password })).status).toBe(401);
    const moved = await away.claim('Asha');
    expect(await moved.view()).toEqual(await player.view());
    expect((await moved.finish(fight, winning(fight))).body.outcome).toBe('won');
  });

  it.each([
    ['a fight', concede],
    ['an upgrade', (player) => upgrade(player, 'weapon')],
  ])('keeps whichever copy is further on by %s', async (_, advance) => {
    const { home, away, atHome, atAway } = await onBoth();
    await advance(atAway);
    const further = await atAway.view();
    expect(await away.take(home)).toEqual(['kept Asha']);
    expect(await home.take(away)).toEqual(['updated Asha']);
    expect(await home.take(away)).toEqual(['kept Asha']);
    expect([await atHome.view(), await atAway.view()]).toEqual([further, further]);
  });

  it.each([
    ['fights', concede, concede],
    ['upgrades', (player) => upgrade(player, 'weapon'), (player) => upgrade(player, 'armour')],
  ])('is kept twice if the copies have had different %s', async (_, here, there) => {
    const { home, away, atHome, atAway, fight } = await onBoth();
    await here(atHome);
    await there(atAway);
    const before = await atHome.view();
    expect(await home.take(away)).toEqual(['added Asha 2']);
    expect(await home.take(away)).toEqual(['kept Asha 2']);
    await concede(atAway);
    expect(await home.take(away)).toEqual(['updated Asha 2']);
    expect(await away.take(home)).toEqual(['added Asha 2', 'kept Asha']);
    const second = await home.claim('Asha 2');
    expect(await second.view()).toEqual({ ...(await atAway.view()), name: 'Asha 2' });
    expect(await atHome.view()).toEqual(before);
    for (const player of [atHome, second])
      expect((await player.finish(fight, winning(fight))).status).toBe(200);
  });

  it('takes a free name if theirs is another fighter’s', async () => {
    const [home, away] = [await machine(), await machine()];
    const name = 'N'.repeat(32);
    await home.signUp(name);
    for (const taken of [name.toLowerCase(), `${name.slice(2)} 2`]) await away.signUp(taken);
    expect(await away.take(home)).toEqual([`added ${name.slice(2)} 3`]);
    expect(await away.take(home)).toEqual([`kept ${name.slice(2)} 3`]);
  });

  it('brings a waiting win even to a copy that is further on', async () => {
    const { home, away, atHome, atAway } = await onBoth();
    const waiting = await atHome.start();
    await concede(atAway);
    expect(await away.take(home)).toEqual(['updated Asha']);
    expect((await atAway.finish(waiting, winning(waiting))).body.outcome).toBe('won');
  });

  it('cannot reopen a fight that a win has closed', async () => {
    const { home, away, atHome, fight } = await onBoth();
    await atHome.finish(await atHome.start(), winning(fight));
    expect(await home.take(away)).toEqual(['kept Asha']);
    expect(await away.take(home)).toEqual(['updated Asha']);
    for (const each of [home, away])
      expect((await each.archive()).fighters[0].openFights).toEqual([]);
  });
});

describe('an archive', () => {
  const fixture = () => JSON.parse(readFileSync('tests/fixtures/fighter-archive-v1.json', 'utf8'));

  it('of version 1 is taken whole', async () => {
    const { call, archive } = await machine();
    await call('local/import', fixture());
    expect(await archive()).toEqual(fixture());
  });

  it.each([
    ['name', (fighter) => Object.assign(fighter, { name: 'A\u202eb' })],
    ['career.purse', ({ career }) => Object.assign(career, { purse: -1 })],
    ['career', ({ career }) => Object.assign(career.equipped, { weapon: 'road-wraps' })],
    ['career', ({ career }) => Object.assign(career.levels, { 'no-such-item': 1 })],
    ['history', ({ history }) => history.push(history[0])],
    ['history.0.endedAt', ({ history }) => Object.assign(history[0], { endedAt: 'today' })],
    [
      'openFights.0.setup.player',
      ({ openFights }) => delete openFights[0].setup.player.equipped.armour,
    ],
  ])('with a bad %s is refused whole, by that name', async (field, spoil) => {
    const { call } = await machine();
    const [[good], [bad]] = [fixture().fighters, fixture().fighters];
    spoil(bad);
    const { status, body } = await call('local/import', { version: 1, fighters: [good, bad] });
    const entry = `“${`fighters.1.${field}`.replaceAll('.', ' › ')}”`;
    expect([status, body.error]).toEqual([400, expect.stringContaining(entry)]);
    expect((await call('local/fighters')).body.names).toEqual([]);
  });

  it('leaves nothing behind if the database fails half way', async () => {
    const { call, run } = await machine();
    const [fighter] = fixture().fighters;
    await run('create unique index obstacle on results (fight_id)');
    const fighters = [fighter, { ...fighter, id: randomUUID() }];
    expect((await call('local/import', { version: 1, fighters })).status).toBe(503);
    expect((await call('local/fighters')).body.names).toEqual([]);
  });

  it('may be 5 MB, and no more', async () => {
    const { call } = await machine();
    const ofBytes = (bytes) => JSON.stringify({ version: 1, fighters: [] }).padEnd(bytes);
    expect((await call('local/import', ofBytes(5 * 2 ** 20))).status).toBe(200);
    expect((await call('local/import', ofBytes(5 * 2 ** 20 + 1))).status).toBe(413);
  });
});
