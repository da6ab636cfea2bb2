// The files of an SQLite database: which of them are whole, and what to do about one that is not.

import { randomUUID } from 'node:crypto';
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import type Libsql from 'libsql';
import { parseJson } from '../../game/core/checked-json';
import { type Repair, repairSchema } from '../../game/duel/progress/api';

export const SQLITE_FILE = 'fighters.sqlite';
const LOCK_FILE = 'fighters.lock';
const BACKUP_FOLDER = 'backups';
const DAMAGED_FOLDER = 'damaged';
const REPAIR_FILE = 'last-repair.json';
export const LOCK_WAIT_MS = 5000;
const PAGE_BYTES = 4096;
const BACKUPS_KEPT = { newest: 3, days: 5 };
/** Numbered, because a clock can be set back. */
const BACKUP_NAME = /^fighters-(\d+)-(\d{4}-\d\d-\d\d)\.sqlite$/;

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const today = () => new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);

export const sqliteCodeOf = (error: unknown) =>
  /^SQLITE_[A-Z]+/.exec(String((error as { code?: string })?.code))?.[0];

export class SqliteFolder {
  readonly file: string;

  constructor(
    private readonly Sqlite: typeof Libsql,
    private readonly path: string,
  ) {
    this.file = join(path, SQLITE_FILE);
  }

  /** Keeps other copies from making, repairing or backing up the file. A crash lets go of it. */
  withLock<Result>(work: () => Result): Result {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    const lockFile = join(this.path, LOCK_FILE);
    // It holds nothing, and SQLite would refuse to lock it if it held junk.
    if (sizeOf(lockFile) > 0) rmSync(lockFile);
    const lock = new this.Sqlite(lockFile);
    try {
      lock.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = memory`);
      lock.exec('begin exclusive');
      return work();
    } finally {
      lock.close();
    }
  }

  /** It is kept on disk, as the game may be closed before the player has been told. */
  lastRepair(): Repair | undefined {
    const path = join(this.path, REPAIR_FILE);
    const json = parseJson(existsSync(path) ? readFileSync(path, 'utf8') : '');
    return 'value' in json ? repairSchema.safeParse(json.value).data : undefined;
  }

  /**
   * Under the lock. Damaged files are moved, never deleted, and the newest whole backup put in.
   * Gives where they went.
   */
  repairIfDamaged(isExpected: boolean): string | null {
    const backups = this.backups().map(({ path }) => path);
    const parts = ['', '-wal', '-shm', '-journal'].map((suffix) => this.file + suffix);
    const isNew = !isExpected && backups.length === 0 && !parts.some((part) => existsSync(part));
    if (isNew || this.isWhole(this.file)) return null;

    const whole = backups.find((backup) => this.isWhole(backup));
    const damagedBackups = whole ? backups.slice(0, backups.indexOf(whole)) : backups;
    const id = `${today()}-${randomUUID()}`;
    const setAsideIn = join(this.path, DAMAGED_FOLDER, id);
    mkdirSync(setAsideIn, { recursive: true });
    const repair: Repair = { id, from: whole ? 'backup' : 'scratch' };
    writeFileSync(join(this.path, REPAIR_FILE), JSON.stringify(repair));
    for (const path of [...parts, ...damagedBackups].filter((path) => existsSync(path)))
      renameSync(path, join(setAsideIn, basename(path)));
    if (whole) this.writeWhole(this.file, (draft) => copyFileSync(whole, draft));
    return setAsideIn;
  }

  /** Under the lock. It keeps the newest few, and the last of each of a few days. */
  addBackup(write: (path: string) => void): void {
    const folder = join(this.path, BACKUP_FOLDER);
    mkdirSync(folder, { recursive: true });
    const number = (this.backups()[0]?.number ?? 0) + 1;
    this.writeWhole(join(folder, `fighters-${number}-${today()}.sqlite`), write);
    const backups = this.backups();
    const daily = backups.filter(({ day }, index) => day !== backups[index - 1]?.day);
    const kept = [...backups.slice(0, BACKUPS_KEPT.newest), ...daily.slice(0, BACKUPS_KEPT.days)];
    for (const backup of backups) if (!kept.includes(backup)) rmSync(backup.path);
  }

  /** Newest first. */
  private backups() {
    const folder = join(this.path, BACKUP_FOLDER);
    const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(folder)
      : [];
    return names
      .flatMap((name) => {
        const [, number, day] = BACKUP_NAME.exec(name) ?? [];
        return day ? [{ path: join(folder, name), number: Number(number), day }] : [];
      })
      .sort((a, b) => b.number - a.number);
  }

  /** Throws for a file that is only locked or unreadable, which must be left where it is. */
  private isWhole(path: string): boolean {
    // SQLite takes an empty file for a new database, and a page that is cut short for zeros.
    const size = sizeOf(path);
    if (size === 0 || (size % PAGE_BYTES > 0 && sizeOf(`${path}-wal`) === 0)) return false;
    // Attached, because libsql's `close` keeps a file open, and Windows could then not move it.
    const probe = new this.Sqlite(':memory:');
    try {
      probe.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
      probe.prepare('attach ? as suspect').run([path]);
      try {
        return probe.prepare('pragma suspect.integrity_check(1)').pluck().all()[0] === 'ok';
      } finally {
        probe.exec('detach suspect');
      }
    } catch (error) {
      if (['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(sqliteCodeOf(error) ?? '')) return false;
      throw error;
    } finally {
      probe.close();
    }
  }

  /** Whatever stops it half way, `path` is never a part of a file. */
  private writeWhole(path: string, write: (draft: string) => void): void {
    const draft = join(this.path, 'fighters.draft');
    rmSync(draft, { force: true });
    write(draft);
    const descriptor = openSync(draft, 'r+');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  }
}
