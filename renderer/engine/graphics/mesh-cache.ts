// Building a figure or a landscape takes many frames' time, so it is done ahead, in a worker.

import { TaskQueue } from '../../../game/core/task-queue';
import { LruCache } from './lru-cache';

/** For each kind of mesh, a function from its id to plain data. */
type Builders = Record<string, (id: never) => unknown>;

export type MeshOrder<Kinds extends Builders> = {
  [Kind in keyof Kinds & string]: readonly [kind: Kind, id: Parameters<Kinds[Kind]>[0]];
}[keyof Kinds & string];

/** Told what share of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** More than any Realm has, but for Duel, whose gear can be combined without end. */
const MOST_KEPT = 80;
const WORKER_IDLE_MILLISECONDS = 5000;

/** For a worker's entry. */
export function serveMeshes<Kinds extends Builders>(builders: Kinds): void {
  addEventListener('message', ({ data: [kind, id] }: MessageEvent<MeshOrder<Kinds>>) =>
    postMessage(builders[kind](id)),
  );
}

/**
 * Arrays arrive from a worker with their numbers boxed. V8 then boxes every vector that passes
 * through the same code, which doubles the cost of animation. Parsed arrays are not boxed.
 */
function withUnboxedVectors(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return data;
  if (!Array.isArray(data))
    return Object.fromEntries(
      Object.entries(data).map(([name, part]) => [name, withUnboxedVectors(part)]),
    );
  return typeof data[0] === 'number'
    ? JSON.parse(JSON.stringify(data))
    : data.map(withUnboxedVectors);
}

/** A Realm's meshes. They outlast a visit to it, and hold nothing on the GPU. */
export class MeshCache<Kinds extends Builders> {
  private readonly built = new LruCache<unknown>(MOST_KEPT);
  private readonly queue = new TaskQueue();
  private worker: Worker | null = null;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly builders: Kinds,
    private readonly startWorker: () => Worker,
  ) {}

  has(order: MeshOrder<Kinds>): boolean {
    return this.built.has(order.join(' '));
  }

  /** One that was not preloaded is built here and now. */
  get<Kind extends keyof Kinds & string>(
    kind: Kind,
    id: Parameters<Kinds[Kind]>[0],
  ): ReturnType<Kinds[Kind]> {
    return this.built.get(`${kind} ${id}`, () => this.builders[kind](id)) as ReturnType<
      Kinds[Kind]
    >;
  }

  async preload(orders: readonly MeshOrder<Kinds>[], onProgress?: OnProgress): Promise<void> {
    let done = 0;
    const fill = async (order: MeshOrder<Kinds>) => {
      if (!this.has(order)) {
        const mesh = await this.buildInWorker(order);
        this.built.get(order.join(' '), () => mesh);
      }
      onProgress?.(++done / orders.length);
    };
    await Promise.all(orders.map((order) => this.queue.add(() => fill(order))));
  }

  private buildInWorker(order: MeshOrder<Kinds>): Promise<unknown> {
    clearTimeout(this.idleTimer);
    const worker = this.worker ?? this.startWorker();
    this.worker = worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        this.idleTimer = setTimeout(() => this.stopWorker(), WORKER_IDLE_MILLISECONDS);
        resolve(withUnboxedVectors(data));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.stopWorker();
        reject(new Error(event.message || 'its meshes could not be built'));
      };
      worker.postMessage(order);
    });
  }

  private stopWorker(): void {
    this.worker?.terminate();
    this.worker = null;
  }
}
