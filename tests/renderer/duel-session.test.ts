import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ITEMS, itemById } from '../../game/duel/content/items';
import { freshCareer } from '../../game/duel/progress/career';
import { removalNoteOf } from '../../renderer/modes/duel/pages/armoury';
import { DAY_MS, freshRig, PASSWORD } from '../server/support/rig';
import { Device, FATES } from '../support/duel-device';
import { fixture } from '../support/saves';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

async function signedIn({ server, ...options } = {}) {
  const rig = await freshRig('SQLite', server);
  const asha = await rig.signUp('Asha', { purse: 60 });
  await rig.signUp('Bram');
  const device = new Device(rig.app, options);
  await device.logIn('Asha', true);
  const fail = (fate, paths = /./) => {
    device.fateOf = (path) => (paths.test(path) ? (FATES[fate] ?? fate) : FATES.delivered);
  };
  return { rig, asha, device, fail, mend: () => fail('delivered') };
}

async function wonInAnOutage(options) {
  const all = await signedIn(options);
  const fight = await all.device.startFight();
  all.fail('down');
  await fight.finish('won');
  return { ...all, fight };
}

describe('a win in an outage', () => {
  const expectPaidOnce = async ({ asha, device }) =>
    expect([(await asha.view()).purse, device.save.profile.shards]).toEqual([180, 10]);

  it('is sent unasked after a reload, once the server is back', async () => {
    const all = await wonInAnOutage();
    all.device.reload();
    await all.device.session.sync();
    all.mend();
    await all.device.wait();
    await expectPaidOnce(all);
    expect(all.device.session.verdicts.value).toMatchObject([{ result: { outcome: 'won' } }]);
  });

  it('is sent before any new fight, which waits for it', async () => {
    const all = await wonInAnOutage();
    all.fail('down', /result$/);
    expect(await all.device.startFight()).toBeNull();
    all.mend();
    expect(await all.device.startFight()).not.toBeNull();
    await expectPaidOnce(all);
  });

  it('is paid to its own fighter when another logs in, who hears nothing of it', async () => {
    const all = await wonInAnOutage();
    all.mend();
    await all.device.logIn('Bram');
    await expectPaidOnce(all);
    const { fighter, verdicts, trouble } = all.device.session;
    expect([fighter.value.purse, verdicts.value, trouble.value]).toEqual([0, [], null]);
  });

  it('is paid a year later, when its sign-in has long expired', async () => {
    const { rig, device, mend } = await wonInAnOutage();
    rig.clock.now += 365 * DAY_MS;
    mend();
    await device.wait();
    expect(device.session.dismissal.value).toMatch(/expired.*last fight is kept/);
    await device.logIn('Asha');
    expect([device.session.fighter.value.purse, device.save.profile.shards]).toEqual([180, 10]);
  });

  it("is not dropped for a stranger's 404", async () => {
    const all = await wonInAnOutage();
    all.fail(async () => ({ status: 404, body: '{"error":"No such upstream"}' }));
    await all.device.wait();
    all.mend();
    await all.device.wait();
    await expectPaidOnce(all);
  });

  it('is not sent to another server', async () => {
    const { device, mend } = await wonInAnOutage();
    mend();
    Object.assign(device, { address: 'https://elsewhere.example' }).reload();
    await device.logIn('Asha');
    expect([device.session.fighter.value.purse, device.outbox.value.results.length]).toEqual([
      60, 1,
    ]);
  });

  it('that the server no longer knows is reported once, and not offered again', async () => {
    const { rig, device, mend } = await wonInAnOutage();
    await rig.run('delete from open_fights');
    mend();
    await device.wait();
    await device.session.sync();
    expect(device.session.verdicts.value).toMatchObject([{ kind: 'refused' }]);
    expect(device.outbox.value.results).toEqual([]);
  });

  it('opens whole from an outbox of version 1', async () => {
    const { device } = await signedIn();
    device.documents['duel-outbox'] = fixture('duel-outbox-v1.json');
    device.reload();
    await device.outbox.opened;
    expect(device.outbox.value).toEqual(JSON.parse(fixture('duel-outbox-v1.json')));
  });
});

describe('an upgrade whose answer is lost', () => {
  it('is a success, if the fighter shows it', async () => {
    const { device, fail } = await signedIn();
    fail('gatewayTimeout', /upgrade$/);
    expect(await device.session.upgrade('pilgrims-edge', 2)).toBeNull();
    expect(device.session.fighter.value.purse).toBe(0);
  });

  it('shows by itself, if it goes through later', async () => {
    const { device, fail } = await signedIn();
    let deliverLate = null;
    fail(async (deliver) => {
      deliverLate = deliver;
      return { status: 504, body: '' };
    }, /upgrade$/);
    expect((await device.session.upgrade('pilgrims-edge', 2)).kind).toBe('failing');
    await device.wait();
    await deliverLate();
    await device.wait();
    expect(device.session.fighter.value.purse).toBe(0);
  });
});

it("a proxy's 429 is a busy server, not a missing one", async () => {
  const { device, fail } = await signedIn();
  fail('throttled');
  await device.session.checkHealth();
  expect(device.session.trouble.value.message).toContain('too busy');
});

describe('a token', () => {
  const statusWith = async ({ call }, token) => (await call('fighter', undefined, token)).status;

  it('is revoked on changing fighter', async () => {
    const { rig, device } = await signedIn();
    const token = device.settings.signIns[''];
    expect(await statusWith(rig, token)).toBe(200);
    await device.logIn('Bram');
    expect(await statusWith(rig, token)).toBe(401);
  });

  it('is revoked after a sign-out in an outage, once the server is back', async () => {
    const { rig, device, fail, mend } = await signedIn();
    const token = device.settings.signIns[''];
    fail('down');
    await device.session.signOut();
    mend();
    await device.wait();
    expect([device.settings.signIns, await statusWith(rig, token)]).toEqual([{}, 401]);
  });

  it('is never stored by a framed page', async () => {
    const { device } = await signedIn({ isStorageShared: true });
    expect([device.settings.signIns, device.settings.deviceKeys]).toEqual([{}, {}]);
  });

  it("is always stored for the desktop's own server", async () => {
    const { rig, device } = await signedIn({ kind: 'desktop', server: { isPersonal: true } });
    await device.logIn('Bram', false);
    rig.clock.now += 365 * DAY_MS;
    device.reload();
    await device.session.sync();
    expect(device.session.fighter.value.name).toBe('Bram');
  });
});

it('a sign-up whose answer was lost succeeds when it is sent again', async () => {
  const { device, fail, mend } = await signedIn();
  const signUp = () =>
    device.session.signIn('sign-up', { name: 'Cato', password: PASSWORD }, false);
  fail('answerLost');
  expect((await signUp()).kind).toBe('down');
  mend();
  expect(await signUp()).toBeNull();
  await device.settle();
});

it('a recovery code is given at every visit, until the server has heard that one is noted', async () => {
  const { device, fail, mend } = await signedIn();
  const shownAfterReload = async () => {
    device.reload();
    await device.logIn('Asha');
    return device.session.recoveryCode.value;
  };
  const code = await shownAfterReload();
  expect(code).toEqual(expect.any(String));
  fail('down');
  await device.session.noteRecoveryCode();
  mend();
  await device.session.sync();
  expect(device.session.recoveryCode.value).toBe(code);
  await device.session.noteRecoveryCode();
  expect([device.session.recoveryCode.value, await shownAfterReload()]).toEqual([null, null]);
});

it('a fighter on a hosted server is given a recovery code, which sets a new password', async () => {
  const { device } = await signedIn();
  const recoveryCode = device.session.recoveryCode.value;
  await device.session.signOut();
  const credentials = { name: 'Asha', password: 'another one', recoveryCode };
  expect(await device.session.signIn('recover', credentials, false)).toBeNull();
  await device.settle();
  expect(device.session.recoveryCode.value).toEqual(expect.not.stringContaining(recoveryCode));
  expect(device.session.recoveryCode.value).toHaveLength(recoveryCode.length);
  expect((await device.logIn('Asha')).kind).toBe('refused');
});

it('the Loadout says what else comes off with a helm', () => {
  const ability = ITEMS.find(({ kind, slot }) => kind === 'ability' && slot === 'helm');
  const fresh = freshCareer();
  const equipped = { ...fresh.equipped, helm: 'brow-cloth', 'helm.ability': ability.id };
  const choice = { socket: 'helm', item: itemById('brow-cloth') };
  expect(removalNoteOf({ ...fresh, equipped }, choice)).toBe(
    `Taking it off also takes out ${ability.name}.`,
  );
  expect(removalNoteOf({ ...fresh, equipped: { helm: 'brow-cloth' } }, choice)).toBeNull();
});
