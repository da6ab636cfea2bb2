import type { UtilityProcess } from 'electron';
import type { ServerAnswer, ServerRequest } from '../game/profile/bridge';
import type { Log } from './files/log';
import type { Call, ServerMessage } from './server-call';

/** Long enough for a busy machine to start the process and hash a password. Past it, it has hung. */
const ANSWER_LIMIT_MS = 30_000;

interface Waiter {
  resolve(answer: ServerAnswer): void;
  reject(error: Error): void;
}

/** Duel's server in a process of its own. Any call starts it, if it is not running. */
export class EmbeddedServer {
  private child: UtilityProcess | null = null;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;

  constructor(
    private readonly fork: () => UtilityProcess,
    private readonly log: Log,
  ) {}

  async call(request: ServerRequest): Promise<ServerAnswer> {
    this.child ??= this.start();
    const child = this.child;
    const id = ++this.lastId;
    const timer = setTimeout(() => {
      this.giveUpOn(child, 'did not answer in time');
      child.kill();
    }, ANSWER_LIMIT_MS);
    try {
      return await new Promise((resolve, reject) => {
        this.waiters.set(id, { resolve, reject });
        child.postMessage({ id, request } satisfies Call);
      });
    } finally {
      clearTimeout(timer);
      this.waiters.delete(id);
    }
  }

  private start(): UtilityProcess {
    const child = this.fork();
    child.on('message', (message: ServerMessage) => {
      if (message.kind === 'answer') this.waiters.get(message.id)?.resolve(message.answer);
      else this.log(`Server: ${message.text}`);
    });
    child.once('exit', (code) => {
      if (code !== 0) this.log(`The server ended with exit code ${code}`);
      this.giveUpOn(child, 'stopped');
    });
    return child;
  }

  private giveUpOn(child: UtilityProcess, failure: string): void {
    if (child !== this.child) return;
    this.child = null;
    for (const { reject } of this.waiters.values())
      reject(new Error(`The game's own server ${failure}.`));
  }
}
