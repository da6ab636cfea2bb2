import { describe, expect, it } from 'vitest';
import { itemById, STARTING_GEAR } from '../../game/duel/content/items';
import { matchupById } from '../../game/duel/content/story/chapters';
import { costOf } from '../../game/duel/progress/career';
import { startCopy } from './support/processes';
import { freshRig, rigOn, tally, times, winOf } from './support/rig';
import { ENGINES, freshStorage } from './support/storage';

const { marks } = matchupById('nave-1').reward;
const UPGRADE = { itemId: STARTING_GEAR.weapon, level: 2 };
const COST = costOf(itemById(UPGRADE.itemId), UPGRADE.level);
const PURSE = 9000;

describe.each(ENGINES)('real server processes on %s', (engine) => {
  it('start together, spend and pay once between them, and share the throttle', async () => {
    const storage = await freshStorage(engine);
    const copies = await times(2, () => startCopy(storage));
    const rig = rigOn(storage);
    const player = await rig.signUp('Asha', { purse: PURSE });
    const fight = await player.start();
    const { inputs } = winOf(fight.setup);
    const twenty = (path, body) =>
      times(20, (index) => copies[index % 2].call(path, body, player.token));

    expect(tally(await twenty('loadout/upgrade', UPGRADE))).toEqual({ 200: 1, 409: 19 });
    expect(tally(await twenty(`fights/${fight.id}/result`, { inputs }))).toEqual({ 200: 20 });
    expect(await player.view()).toMatchObject({
      purse: PURSE - COST + marks,
      history: [{ id: fight.id }],
    });

    const guess = { name: 'Asha', password: 'a wrong guess' };
    for (let count = 0; count < 5; count++) await copies[count % 2].call('login', guess);
    expect((await rig.from('127.0.0.1')('login', guess)).status).toBe(429);
  });

  it('lose nothing acknowledged, and leave nothing half done, when killed mid-write', async () => {
    const { storage, signUp } = await freshRig(engine);
    const players = await times(30, (index) => signUp(`Fighter ${index}`, { purse: PURSE }));
    const fights = await Promise.all(players.map((player) => player.start()));
    const win = { inputs: winOf(fights[0].setup).inputs };
    const copy = await startCopy(storage);
    const acknowledged = new Set();
    async function send(label, ...request) {
      const answer = await copy.call(...request).catch(() => null);
      if (answer?.status === 200) acknowledged.add(label);
      if (acknowledged.size === 20) await copy.stop('SIGKILL');
    }
    // Six at a time, so that the kill finds some writes done, some under way and some unsent.
    await times(6, async (lane) => {
      for (let index = lane; index < players.length; index += 6) {
        await send(`win ${index}`, `fights/${fights[index].id}/result`, win, players[index].token);
        await send(`upgrade ${index}`, 'loadout/upgrade', UPGRADE, players[index].token);
      }
    });
    expect(acknowledged.size).toBeGreaterThanOrEqual(20);
    expect(acknowledged.size).toBeLessThan(60);

    const { call } = rigOn(storage);
    for (const [index, { token }] of players.entries()) {
      const { purse, levels, history } = (await call('fighter', undefined, token)).body;
      const upgrades = levels[UPGRADE.itemId] - 1;
      if (acknowledged.has(`win ${index}`)) expect(history).toHaveLength(1);
      if (acknowledged.has(`upgrade ${index}`)) expect(upgrades).toBe(1);
      expect(purse).toBe(PURSE + history.length * marks - upgrades * COST);
      const { fighter } = (await call(`fights/${fights[index].id}/result`, win, token)).body;
      expect(fighter.purse).toBe(PURSE + marks - upgrades * COST);
    }
  });
});
