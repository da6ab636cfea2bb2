import { setImmediate as nextTurn } from 'node:timers/promises';
import { vi } from 'vitest';
import { DUEL_SECTION } from '../../game/duel/progress/duel-section';
import { freshSave } from '../../game/profile/save';
import { Outbox } from '../../renderer/modes/duel/client/outbox';
import { RESYNC_MS, Session } from '../../renderer/modes/duel/client/session';
import { DEFAULT_SETTINGS } from '../../renderer/platform/settings';
import { PASSWORD, winOf } from '../server/support/rig';

const unreachable = () => Promise.reject(new Error('The server cannot be reached.'));

/** What can become of one request. `deliver` passes it to the server, and gives the answer. */
export const FATES = {
  delivered: (deliver) => deliver(),
  down: unreachable,
  answerLost: (deliver) => deliver().then(unreachable),
  gatewayTimeout: (deliver) => deliver().then(() => ({ status: 504, body: '<h1>Time-out</h1>' })),
  throttled: async () => ({ status: 429, body: '<h1>Slow down</h1>' }),
};

/**
 * Duel's client on a machine whose storage outlives a reload, with a line to the real server that
 * fails as `fateOf` says. It needs fake timeouts.
 */
export class Device {
  save = freshSave([DUEL_SECTION]);
  settings = DEFAULT_SETTINGS;
  documents = {};
  fateOf = (_path) => FATES.delivered;
  inFlight = 0;

  constructor(app, { kind = 'browser', isStorageShared = false, address = '' } = {}) {
    Object.assign(this, { app, kind, isStorageShared, address });
    this.reload();
  }

  /** All that was in memory is gone, and what the old page was doing stops where it stands. */
  reload() {
    const device = this;
    const page = Symbol();
    const whileOpen =
      (action) =>
      async (...call) => {
        const result = this.page === page ? await action(...call) : null;
        return this.page === page ? result : new Promise(() => {});
      };
    this.page = page;
    const host = {
      kind: this.kind,
      isStorageShared: this.isStorageShared,
      callServer: whileOpen((_, request) => this.fateOf(request.path)(() => this.deliver(request))),
      readDocument: whileOpen((name) =>
        name in this.documents ? { kind: 'text', text: this.documents[name] } : { kind: 'missing' },
      ),
      writeDocument: whileOpen((name, text) => Object.assign(this.documents, { [name]: text })),
    };
    this.outbox = new Outbox(host);
    this.session = new Session(
      { host, address: this.address },
      {
        outbox: this.outbox,
        saves: { update: (change) => Object.assign(this, { save: change(this.save) }) },
        settings: {
          get value() {
            return device.settings;
          },
          change: (changes) => Object.assign(this, { settings: { ...this.settings, ...changes } }),
        },
      },
    );
  }

  async deliver({ method, path, token, body }) {
    this.inFlight++;
    try {
      const headers = token ? { Authorization: `Bearer ${token}` } : {};
      const response = await this.app.request(path, { method, body, headers });
      return { status: response.status, body: await response.text() };
    } finally {
      this.inFlight--;
    }
  }

  async settle() {
    do await nextTurn();
    while (this.inFlight > 0);
  }

  /** Lets the client do by itself whatever it has planned. */
  async wait() {
    await this.settle();
    vi.advanceTimersByTime(RESYNC_MS);
    await this.settle();
  }

  async logIn(name, stays = false) {
    const failure = await this.session.signIn('login', { name, password: PASSWORD }, stays);
    await this.settle();
    return failure;
  }

  /** Null if it could not be started. Else gives the fight, and a way to end it. */
  async startFight() {
    const { session } = this;
    const { value } = await session.startFight('nave-1');
    if (!value) return null;
    const fighterName = session.fighter.value.name;
    const finish = (outcome) => {
      const inputs = outcome === 'won' ? winOf(value.setup).inputs : [];
      const ending = { inputs, isConceded: outcome === 'lost', wasSlowed: false };
      return session.finishFight({ fightId: value.id, fighterName, ending });
    };
    return { id: value.id, fighterName, finish };
  }
}
