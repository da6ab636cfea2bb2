import { describe, expect, it } from 'vitest';
import { itemById, STARTING_GEAR } from '../../game/duel/content/items';
import { costOf } from '../../game/duel/progress/career';
import { freshRig, tally, times } from './support/rig';
import { ENGINES } from './support/storage';

const { weapon, ranged } = STARTING_GEAR;

describe.each(ENGINES)('the loadout on %s', (engine) => {
  it("changes one's own fighter, and nobody else's", async () => {
    const { signUp } = await freshRig(engine);
    const [player, other] = [await signUp('Asha'), await signUp('Bo')];
    const { status, body } = await player.call('loadout/equip', { socket: 'ranged', itemId: null });
    expect([status, body.equipped.ranged]).toEqual([200, undefined]);
    expect(await player.view()).toEqual(body);
    expect((await other.view()).equipped.ranged).toBe(ranged);
  });

  it('spends once on twenty upgrades sent at once', async () => {
    const player = await (await freshRig(engine)).signUp('Asha', { purse: 9000 });
    const upgrade = () => player.call('loadout/upgrade', { itemId: weapon, level: 2 });
    expect(tally(await times(20, upgrade))).toEqual({ 200: 1, 409: 19 });
    const { purse, levels } = await player.view();
    expect([purse, levels[weapon]]).toEqual([9000 - costOf(itemById(weapon), 2), 2]);
  });

  it('says why it refuses, and changes nothing', async () => {
    const player = await (await freshRig(engine)).signUp();
    const before = await player.view();
    const strangeIds = ['__proto__', 'constructor', 'a\0b'];
    for (const [route, request, status, error] of [
      ['upgrade', { itemId: weapon, level: 2 }, 409, /more Marks/],
      ['upgrade', { itemId: weapon, level: -1 }, 400, /small/],
      ['equip', { socket: 'weapon', itemId: 'keystone' }, 409, /do not own/],
      ['equip', { socket: '__proto__', itemId: weapon }, 400, /option/],
      ['equip', '{"socket":', 400, /not JSON/],
      ...strangeIds.flatMap((itemId) => [
        ['upgrade', { itemId, level: 1 }, 409, /no such item/],
        ['equip', { socket: 'weapon', itemId }, 409, /no such item/],
      ]),
    ]) {
      const answer = await player.call(`loadout/${route}`, request);
      expect(answer).toMatchObject({ status, body: { error: expect.stringMatching(error) } });
    }
    expect(await player.view()).toEqual(before);
  });
});
