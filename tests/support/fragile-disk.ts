import { basename, dirname } from 'node:path';

export const failure = (code) => Object.assign(new Error(code), { code });

/**
 * A file system that promises only what POSIX does. After a power cut, data that was not flushed is
 * kept, dropped, cut short, zeroed or garbled, and each change to a folder since its last flush has
 * happened or not, whatever became of the others. A rename is still all or nothing.
 */
export class FragileDisk {
  operations = 0;
  /** The power fails at this operation, which then has happened or not. */
  cutAt = Number.POSITIVE_INFINITY;
  /** May throw, to make an operation fail. */
  interfere = (_operation, _path) => {};
  /** What reaches a file of the bytes that were written to it. */
  absorb = (bytes) => bytes;
  root = { entries: new Map(), flushed: new Map(), changes: [] };

  constructor(random) {
    this.random = random;
  }

  makeFolder(path) {
    return this.operate('makeFolder', path, () => {
      path
        .split(/[\\/]/)
        .filter(Boolean)
        .reduce((folder, name) => {
          if (!folder.entries.has(name))
            this.change(folder, [name, { entries: new Map(), flushed: new Map(), changes: [] }]);
          return folder.entries.get(name);
        }, this.root);
    });
  }

  flushFolder(path) {
    return this.operate('flushFolder', path, () => {
      const folder = this.find(path);
      Object.assign(folder, { flushed: new Map(folder.entries), changes: [] });
    });
  }

  list(path) {
    return this.operate('list', path, () => [...this.find(path).entries.keys()]);
  }

  size(path) {
    return this.operate('size', path, () => this.find(path).bytes?.length ?? null);
  }

  read(path) {
    return this.operate('read', path, () => this.find(path).bytes);
  }

  create(path) {
    return this.operate('create', path, () => {
      const folder = this.find(dirname(path));
      const file = folder.entries.get(basename(path)) ?? { flushedBytes: Buffer.alloc(0) };
      file.bytes = Buffer.alloc(0);
      this.change(folder, [basename(path), file]);
      return {
        write: (bytes) =>
          this.operate('write', path, () =>
            Object.assign(file, { bytes: this.absorb(Buffer.from(bytes)) }),
          ),
        flush: () =>
          this.operate('flush', path, () => Object.assign(file, { flushedBytes: file.bytes })),
        close: () => this.operate('close', path, () => {}),
      };
    });
  }

  rename(from, to) {
    return this.operate('rename', to, () =>
      this.change(this.find(dirname(to)), [basename(to), this.find(from)], [basename(from), null]),
    );
  }

  remove(path) {
    return this.operate('remove', path, () =>
      this.change(this.find(dirname(path)), [basename(path), null]),
    );
  }

  /** The disk as it is found when the power comes back. */
  afterPowerCut() {
    return Object.assign(new FragileDisk(this.random), { root: this.survivorOf(this.root) });
  }

  find(path) {
    const node = path
      .split(/[\\/]/)
      .filter(Boolean)
      .reduce((folder, name) => folder?.entries.get(name), this.root);
    if (!node) throw failure('ENOENT');
    return node;
  }

  async operate(operation, path, effect) {
    this.operations++;
    if (this.operations === this.cutAt && this.random.chance(0.5)) effect();
    if (this.operations >= this.cutAt) throw failure('POWER');
    this.interfere(operation, path);
    return effect();
  }

  change(folder, ...edits) {
    applyEdits(folder.entries, edits);
    folder.changes.push(edits);
  }

  survivorOf(node) {
    if (!node.entries) {
      const bytes = node.bytes === node.flushedBytes ? node.bytes : this.ravage(node);
      return { bytes, flushedBytes: bytes };
    }
    const found = new Map(node.flushed);
    for (const edits of node.changes) if (this.random.chance(0.5)) applyEdits(found, edits);
    const entries = new Map([...found].map(([name, child]) => [name, this.survivorOf(child)]));
    return { entries, flushed: new Map(entries), changes: [] };
  }

  ravage({ bytes, flushedBytes }) {
    const { random } = this;
    return random.pick([
      () => bytes,
      () => flushedBytes,
      () => bytes.subarray(0, random.index(bytes.length)),
      () => Buffer.alloc(bytes.length),
      () => Buffer.from(bytes.map((byte) => (random.chance(0.02) ? random.index(256) : byte))),
    ])();
  }
}

function applyEdits(entries, edits) {
  for (const [name, node] of edits) {
    if (node) entries.set(name, node);
    else entries.delete(name);
  }
}
