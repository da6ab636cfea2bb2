// A BulletML document, checked and ready to run. Angles are in degrees, clockwise from straight up.
// Speeds are in BulletML's own pixels a tick, and y points down.

import type { Expression } from './expression';

export const DIRECTION_TYPES = ['aim', 'absolute', 'relative', 'sequence'] as const;
export const SPEED_TYPES = ['absolute', 'relative', 'sequence'] as const;

export interface Typed<Type> {
  readonly type: Type;
  readonly value: Expression;
}

export type Direction = Typed<(typeof DIRECTION_TYPES)[number]>;
export type Speed = Typed<(typeof SPEED_TYPES)[number]>;

/** A definition where it is used. One that is written in place has no `params`, and sees its owner's. */
export interface Use<Definition> {
  readonly line: number;
  readonly label?: string;
  readonly params?: readonly Expression[];
  /** Looked up late, for definitions may refer to each other. */
  definition(): Definition;
}

export interface Heading {
  readonly direction?: Direction;
  readonly speed?: Speed;
}

export interface BulletDefinition extends Heading {
  readonly actions: readonly Use<Action>[];
}

export interface FireDefinition extends Heading {
  readonly bullet: Use<BulletDefinition>;
}

export type Change = { readonly term: Expression } & (
  | { readonly kind: 'changeDirection'; readonly direction: Direction }
  | { readonly kind: 'changeSpeed'; readonly speed: Speed }
  | { readonly kind: 'accel'; readonly horizontal?: Speed; readonly vertical?: Speed }
);

export type Command = { readonly line: number } & (
  | Change
  | { readonly kind: 'action'; readonly action: Use<Action> }
  | { readonly kind: 'repeat'; readonly times: Expression; readonly body: Action }
  | { readonly kind: 'fire'; readonly fire: Use<FireDefinition> }
  | { readonly kind: 'wait'; readonly ticks: Expression }
  | { readonly kind: 'vanish' }
);

/** A command's id is unique in its program, and says in a hash where a thread has got to. */
export type Action = readonly (Command & { readonly id: number })[];

export interface Program {
  readonly isHorizontal: boolean;
  readonly tops: readonly Use<Action>[];
}

export interface CompiledPattern {
  readonly fileName: string;
  readonly program: Program;
  readonly rank: number;
}
