// How far a battle has got: its inputs so far, from which it is played again after a quit or a crash.

import * as z from 'zod';
import { parseJson } from '../core/checked-json';
import { type InputRun, inputRunSchema, ticksIn } from '../core/input-log';
import { type Recorder, ticksOf } from '../core/recorder';
import type { Simulation } from '../core/simulation';
import { toTicks } from '../core/time';
import { countSchema } from '../profile/profile';
import type { Combat } from './fight';

/** Longer than either, a battle is not played again, but begins afresh with its wounds. */
const TICK_LIMIT = toTicks(2 * 60 * 60);
const CHARACTER_LIMIT = 1_000_000;

const logSchema = z.array(inputRunSchema(z.uint32()));

export const checkpointSchema = z.object({
  /** As JSON, which in a string stays on one line of the save. */
  inputs: z.string(),
  /** The health that those inputs began with. */
  startHp: countSchema.min(1).optional(),
  /** Of the state that they lead to. If they no longer do, the rules have changed. */
  hash: z.uint32(),
  hp: countSchema.min(1),
  wasSlowed: z.boolean(),
});

export type Checkpoint = z.infer<typeof checkpointSchema>;

/** Events that change nothing a player could gain by quitting to undo. They come thick and fast. */
const PASSING = new Set([
  'fired',
  'gestured',
  'grazed',
  'blocked',
  'jumped',
  'reflected',
  'destroyed',
  'allyShot',
  'relicActed',
  'pipFilled',
  'healed',
  'dareStep',
  'effectBegan',
]);

/**
 * Gives a listener for each tick's events. It calls `keep` one tick after any that matters, since
 * the frame of a hit or a new turn has work enough.
 */
export function keepingPlace(keep: () => void): (events: readonly { kind: string }[]) => void {
  let isDue = false;
  return (events) => {
    if (isDue) keep();
    isDue = events.some(({ kind }) => !PASSING.has(kind));
  };
}

/** Only a log's last run can still change, so the text of the rest is made once. */
const settled = new WeakMap<readonly InputRun[], { runs: number; text: string }>();

function textOf(log: readonly InputRun[]): string {
  const known = settled.get(log) ?? { runs: 0, text: '' };
  for (; known.runs < log.length - 1; known.runs++) known.text += `[${log[known.runs]}],`;
  settled.set(log, known);
  const isKept = log.length > 0 && known.text.length < CHARACTER_LIMIT;
  return isKept ? `[${known.text}[${log.at(-1)}]]` : '[]';
}

export function checkpointOf<Setup, State extends Combat, Event>(
  { simulation, state, inputs }: Recorder<Setup, State, Event>,
  wasSlowed: boolean,
): Checkpoint {
  return {
    inputs: textOf(inputs[0]),
    startHp: state.setup.startHp,
    hash: simulation.hash(state),
    hp: state.state.playerHp,
    wasSlowed,
  };
}

function inputsOf({ inputs }: Checkpoint): InputRun[] | null {
  const json = parseJson(inputs);
  const log = 'value' in json ? logSchema.safeParse(json.value).data : undefined;
  return log && ticksIn(log) <= TICK_LIMIT ? log : null;
}

/** The setup to start from, and the inputs to play on it before the player takes over. */
export function resumption<Setup extends { startHp?: number }, State, Event>(
  simulation: Simulation<Setup, State, Event>,
  first: Setup,
  checkpoint: Checkpoint | null,
): { setup: Setup; inputs: InputRun[][]; wasSlowed: boolean } {
  if (!checkpoint) return { setup: first, inputs: [[]], wasSlowed: false };
  const { startHp, hash, hp, wasSlowed } = checkpoint;
  const setup = startHp === undefined ? first : { ...first, startHp };
  const inputs = [inputsOf(checkpoint) ?? []];
  const state = simulation.create(setup);
  for (const frames of ticksOf({ inputs })) simulation.step(state, frames);
  if (simulation.hash(state) === hash) return { setup, inputs, wasSlowed };
  return { setup: { ...setup, startHp: hp }, inputs: [[]], wasSlowed };
}
