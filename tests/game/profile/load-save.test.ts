import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { importSave, loadSave } from '../../../game/profile/load-save';
import { readLimited } from '../../../game/profile/read-limited';
import { formatSave } from '../../../game/profile/save';
import { editedCopies, fixture, SECTIONS, saveWith } from '../../support/saves';

const PLAYED = fixture('save-v1.json');
const played = () => JSON.parse(PLAYED);
const load = (text, backups = [], sections = SECTIONS) =>
  loadSave({ kind: 'text', text }, backups, sections);
const edit = (change) => {
  const save = played();
  change(save);
  return JSON.stringify(save);
};

describe('a whole save', () => {
  it.each(['save-v1-minimal.json', 'save-v1.json'])('%s opens with all that it holds', (name) => {
    const { save, outcome } = load(fixture(name));
    expect(outcome.kind).toBe('whole');
    expect(save).toMatchObject(JSON.parse(fixture(name)));
  });

  it('starts afresh, silently, on a first launch', () => {
    const { save, outcome } = loadSave({ kind: 'missing' }, [], SECTIONS);
    expect(outcome.kind).toBe('whole');
    expect(save.profile).toEqual({
      ...JSON.parse(fixture('save-v1-minimal.json')).profile,
      upgrades: {},
    });
  });

  it('keeps unknown fields and ids through a rewrite', () => {
    const text = edit((save) => {
      save.future = { deep: [1, { name: '魂' }] };
      save.profile.title = 'x';
      save.profile.unlocked.fallen.push('newcomer');
      save.profile.unlocked.third = ['a'];
      save.profile.upgrades.newcomer = { hp: 1, atk: 0, def: 0, spd: 0, special: 0, luck: 2 };
      save.run.extra = true;
    });
    expect(JSON.parse(formatSave(load(text).save))).toMatchObject(JSON.parse(text));
  });

  it('is granted the unlocks that its level has earned', () => {
    const { save } = load(fixture('save-v1-minimal.json').replace('"level": 1', '"level": 3'));
    expect(save.profile.unlocked.bonecraft).toEqual(['sentry', 'blaster', 'classic', 'vanguard']);
  });

  it.each(Object.entries(editedCopies(PLAYED)))(
    'loads and imports the same with %s',
    async (_, bytes) => {
      const { text } = await readLimited(bytes.length, async () => bytes);
      expect(load(text)).toEqual(load(PLAYED));
      expect(importSave(text, SECTIONS)).toEqual({ save: load(PLAYED).save });
    },
  );
});

describe('a damaged save', () => {
  const older = formatSave(saveWith({ shards: 1 }));

  it.each([
    ['', /empty/],
    ['\0'.repeat(600), /zero bytes/],
    ['[]', /^it is not a SoulShift save$/],
    ['{"key":"other"}', /^it is not a SoulShift save$/],
    ['{"key":"soulshift-replay"}', /^it is a replay, not a save$/],
    [
      '{"key":"soulshift-save","version":"1"}',
      /^its entry “version” is missing, or is not a number$/,
    ],
    ['['.repeat(200) + ']'.repeat(200), /nested/],
  ])('gives way to the newest good backup, with the cause (%#)', (text, cause) => {
    const { save, outcome } = load(text, ['{', PLAYED, older]);
    expect(save).toEqual(load(PLAYED).save);
    expect(outcome).toEqual({
      kind: 'repaired',
      repairs: [{ part: 'save', from: 'backup', cause: expect.stringMatching(cause) }],
    });
  });

  it('is caught when cut at any byte', () => {
    for (let length = 0; length < PLAYED.trimEnd().length; length++) {
      const { save, outcome } = load(PLAYED.slice(0, length), [older]);
      expect([outcome.kind, save.profile.shards]).toEqual(['repaired', 1]);
    }
  });

  it('is caught when a stretch of it is overwritten with noise, which is no text', async () => {
    const noise = fc.uint8Array({ minLength: 64, maxLength: 512 });
    const isCaught = async (start, garbage) => {
      const bytes = Buffer.from(PLAYED);
      Buffer.from(garbage).copy(bytes, start);
      const { text } = await readLimited(bytes.length, async () => bytes);
      expect(load(text, [older]).save.profile.shards).toBe(1);
    };
    await fc.assert(fc.asyncProperty(fc.nat(PLAYED.length - 64), noise, isCaught));
  });

  it('is caught when any one byte of it is no longer text', async () => {
    for (let place = 0; place < PLAYED.length; place++) {
      const bytes = Buffer.from(PLAYED);
      bytes[place] |= 0x80;
      const { text } = await readLimited(bytes.length, async () => bytes);
      const { save, outcome } = load(text, [PLAYED]);
      expect([outcome.kind, save]).toEqual(['repaired', load(PLAYED).save]);
    }
  });

  it('is caught when several letters of its names and ids are no longer text', async () => {
    const letters = [...PLAYED.matchAll(/[a-z](?=[a-z]+")/gi)].map(({ index }) => index);
    const damage = fc.array(
      fc.tuple(fc.constantFrom(...letters), fc.integer({ min: 0x80, max: 0xff })),
      { minLength: 2, maxLength: 12 },
    );
    const isCaught = async (strays) => {
      const bytes = Buffer.from(PLAYED);
      for (const [place, byte] of strays) bytes[place] = byte;
      const { text } = await readLimited(bytes.length, async () => bytes);
      const { save, outcome } = load(text, [PLAYED]);
      expect([outcome.kind, save]).toEqual(['repaired', load(PLAYED).save]);
    };
    await fc.assert(fc.asyncProperty(damage, isCaught));
  });

  it('is caught when stray bytes in the name of a section happen to spell a character', () => {
    const { save, outcome } = load(PLAYED.replace('"run"', '"暼"'), [PLAYED]);
    expect([outcome.kind, save]).toEqual(['repaired', load(PLAYED).save]);
  });

  it.each([
    ['"key":', '"魂": "なに?", "key":'],
    ['"sentry",', '"sentry", "señor",'],
    ['"sentry",', '"sentry魂",'],
    ['"sentry",', '"魂",'],
    [/key"(.*?"sentry)/s, 'key魂": 1, "key"$1魂'],
  ])('is told apart from one in which an editor has turned %s into %s', (from, to) => {
    const text = PLAYED.replace(from, to);
    expect(text).not.toBe(PLAYED);
    expect(load(text, [PLAYED])).toMatchObject({ outcome: { kind: 'whole' } });
  });

  it('has one section restored from the newest backup that has it whole, at no cost to others', () => {
    const text = edit((save) => {
      save.run.streak = 'long';
      save.profile.shards = 999;
    });
    const { save, outcome } = load(text, [text, older, PLAYED]);
    expect(save).toMatchObject({ profile: { shards: 999 }, run: played().run });
    expect(outcome.repairs).toMatchObject([
      { from: 'backup', cause: expect.stringMatching(/^its entry “run › streak” .* not a list$/) },
    ]);
  });

  it('has a section start afresh when no backup has it', () => {
    const { save, outcome } = load(
      edit(({ profile }) => Object.assign(profile, { level: 'nine' })),
    );
    expect(save).toMatchObject({ profile: saveWith().profile, run: played().run });
    expect(outcome.repairs).toMatchObject([{ part: 'profile', from: 'scratch' }]);
  });

  it('always gives a save that is whole once written, whatever is put in any field', () => {
    const paths = [
      'key',
      'profile',
      'profile.level',
      'profile.unlocked',
      'profile.upgrades.sentry',
      'run',
      'run.offer',
      'run.version',
      'run.bestStreaks',
    ];
    fc.assert(
      fc.property(fc.constantFrom(...paths), fc.jsonValue(), (path, junk) => {
        const keys = path.split('.');
        const text = edit((save) => {
          keys.slice(0, -1).reduce((parent, key) => parent[key], save)[keys.at(-1)] = junk;
        });
        expect(load(formatSave(load(text).save)).outcome.kind).toBe('whole');
      }),
      { numRuns: 600 },
    );
  });

  it('that has vanished comes back from a backup', () => {
    expect(loadSave({ kind: 'missing' }, [PLAYED], SECTIONS)).toEqual({
      save: load(PLAYED).save,
      outcome: { kind: 'restored' },
    });
  });
});

describe('versions', () => {
  const newer = '{"key":"soulshift-save","version":2,"profile":"anything"}';

  it('knows a newer save, a newer section, and newer backups of a ruined save', () => {
    expect(load(newer).outcome.kind).toBe('newer');
    expect(load(edit(({ run }) => Object.assign(run, { version: 99 }))).outcome.kind).toBe('newer');
    expect(load('', [newer, PLAYED]).outcome.kind).toBe('newer');
  });

  it("runs a section's migrations in order", () => {
    const section = {
      key: 'purse',
      label: 'purse',
      fresh: () => ({ version: 3, coins: 0 }),
      schema: z.object({ version: z.literal(3), coins: z.int() }),
      migrations: [
        ({ gold }) => ({ version: 2, coins: gold }),
        ({ coins }) => ({ version: 3, coins: coins * 10 }),
      ],
    };
    const { save, outcome } = load(
      edit((old) => Object.assign(old, { purse: { gold: 4 } })),
      [],
      [section],
    );
    expect([outcome.kind, save.purse]).toEqual(['migrated', { version: 3, coins: 40 }]);
  });

  it('does not import a newer save', () => {
    expect(importSave(newer, SECTIONS).refusal).toMatch(/newer version/);
  });
});

describe('an import', () => {
  it('is refused with the field and the cause', () => {
    const text = edit(({ profile }) => Object.assign(profile, { shards: -4 }));
    expect(importSave(text, SECTIONS).refusal).toBe('its entry “profile › shards” is too low');
  });

  it('over 5 MB is refused without being read', async () => {
    const unread = () => Promise.reject(new Error('It was read'));
    expect(await readLimited(5 * 1024 * 1024 + 1, unread)).toEqual({
      kind: 'ruined',
      cause: 'it is over the limit of 5 MB',
    });
  });

  it('that is not text is refused', async () => {
    const { text } = await readLimited(3, async () => Uint8Array.of(0x89, 0x50, 0xff));
    expect(importSave(text, SECTIONS).refusal).toMatch(/garbled/);
  });
});
