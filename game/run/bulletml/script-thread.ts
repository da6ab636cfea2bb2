import { clamp } from '../../core/maths';
import type { Conditions } from './expression';
import { LIMITS } from './limits';
import { count, PatternError, quote } from './pattern-error';
import type { Action, Command, Use } from './program';

/** The commands that are a bullet's business, and not the thread's. */
export type Order = Exclude<Command, { kind: 'action' | 'repeat' | 'wait' }>;

/** Stands for "never" and "without end". Unlike Infinity, an engine keeps it without a box. */
export const NEVER = 0x3fff_ffff;

/** A place to come back to. It never changes, so copies of a thread can share it. */
interface StackFrame {
  readonly commands: Action;
  readonly at: number;
  readonly params: readonly number[];
  /** The passes through `commands` that are left, with this one. */
  readonly passes: number;
  readonly line: number;
  readonly depth: number;
  readonly caller: StackFrame | null;
}

export function paramsFor(
  { params }: Use<unknown>,
  outer: readonly number[],
  conditions: Conditions,
): readonly number[] {
  return params ? params.map((param) => param(outer, conditions)) : outer;
}

/** Walks through one action, and those that it calls. */
export class ScriptThread implements StackFrame {
  at = 0;
  passes = 1;
  depth = 0;
  caller: StackFrame | null = null;
  /** The age of its bullet at which it goes on. Once it has ended, that is `NEVER`. */
  wakesAt = 0;
  /** Of the bullet that it last fired, for the type "sequence". */
  lastDirection: number | null = null;
  lastSpeed: number | null = null;

  constructor(
    public commands: Action,
    public params: readonly number[],
    public line: number,
    /** The next of its bullet's actions. */
    readonly sibling: ScriptThread | null,
  ) {}

  copy(): ScriptThread {
    const copy = new ScriptThread(
      this.commands,
      this.params,
      this.line,
      this.sibling?.copy() ?? null,
    );
    copy.resume(this);
    copy.wakesAt = this.wakesAt;
    copy.lastDirection = this.lastDirection;
    copy.lastSpeed = this.lastSpeed;
    return copy;
  }

  /** As plain numbers, with its callers and siblings. */
  describe(): unknown[] {
    const frames: unknown[] = [];
    for (let frame: StackFrame | null = this; frame; frame = frame.caller)
      frames.push(frame.commands[0]?.id, frame.at, frame.params, frame.passes, frame.depth);
    return [frames, this.wakesAt, this.lastDirection, this.lastSpeed, this.sibling?.describe()];
  }

  /** Gives null once it waits or has ended. */
  next(age: number, conditions: Conditions): Order | null {
    while (this.wakesAt <= age) {
      if (++conditions.steps > LIMITS.stepsPerTick) throw this.runaway();
      if (this.at === this.commands.length) {
        this.endPass();
        continue;
      }
      const command = this.commands[this.at++];
      if (command.kind === 'wait') this.wait(age, command.ticks(this.params, conditions));
      else if (command.kind === 'action') this.call(command.action, conditions);
      else if (command.kind !== 'repeat') return command;
      else {
        // Like the reference, it makes one pass even when `times` is below 1.
        const passes = clamp(command.times(this.params, conditions), 1, NEVER) | 0;
        this.enter(command.body, this.params, command.line, passes);
      }
    }
    return null;
  }

  /** Blames the loop that has the most passes still to make. */
  runaway(
    cause = `it takes more than ${count(LIMITS.stepsPerTick)} steps in one tick`,
  ): PatternError {
    let worst: StackFrame = this;
    for (let frame = this.caller; frame; frame = frame.caller)
      if (frame.passes > worst.passes) worst = frame;
    const advice = worst.passes > 1 ? ', so this <repeat> may lack a <wait>' : '';
    return new PatternError(worst.line, cause + advice);
  }

  private wait(age: number, ticks: number): void {
    if (ticks < 1) return;
    this.wakesAt = Math.min(age + ticks, NEVER - 1) | 0;
    // An action that waits may call itself for ever, so the calls that led here are forgiven.
    this.depth = this.caller ? this.caller.depth + 1 : 0;
  }

  private call(use: Use<Action>, conditions: Conditions): void {
    if (use.label && this.depth >= LIMITS.nesting) {
      const cause = `${quote(use.label)} is called more than ${LIMITS.nesting} deep`;
      throw new PatternError(use.line, `${cause}, so the references may form a cycle`);
    }
    this.enter(use.definition(), paramsFor(use, this.params, conditions), use.line, 1);
  }

  private enter(commands: Action, params: readonly number[], line: number, passes: number): void {
    const hasMoreToDo = this.at < this.commands.length || this.passes > 1;
    if (hasMoreToDo) this.caller = this.frame();
    this.commands = commands;
    this.params = params;
    this.line = line;
    this.passes = passes;
    this.at = 0;
    this.depth++;
  }

  private endPass(): void {
    if (--this.passes > 0) this.at = 0;
    else if (this.caller) this.resume(this.caller);
    else this.wakesAt = NEVER;
  }

  private frame(): StackFrame {
    const { commands, at, params, passes, line, depth, caller } = this;
    return { commands, at, params, passes, line, depth, caller };
  }

  private resume(frame: StackFrame): void {
    this.commands = frame.commands;
    this.at = frame.at;
    this.params = frame.params;
    this.passes = frame.passes;
    this.line = frame.line;
    this.depth = frame.depth;
    this.caller = frame.caller;
  }
}
