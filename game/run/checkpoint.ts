// How far a battle has got: its inputs so far, from which it is played again after a quit or a crash.

import * as z from 'zod';
import { type InputRun, inputRunSchema, ticksIn } from '../core/input-log';
import { packJson, unpackJson } from '../core/packed-json';
import { type Recorder, ticksOf } from '../core/recorder';
import type { Simulation } from '../core/simulation';
import { toTicks } from '../core/time';
import { countSchema } from '../profile/profile';
import type { Combat } from './fight';

/** Longer than this, a battle is not played again, but begins afresh with its wounds. */
const TICK_LIMIT = toTicks(2 * 60 * 60);
const SIZE_LIMIT = { bytes: 12_000_000, objects: TICK_LIMIT, commas: 5 * TICK_LIMIT };

const logSchema = z.array(inputRunSchema(z.uint32()));

export const checkpointSchema = z.object({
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
  'relicActed',
  'pipFilled',
  'healed',
  'dareStep',
]);

export function needsCheckpoint({ kind }: { readonly kind: string }): boolean {
  return !PASSING.has(kind);
}

export function checkpointOf<Setup, State extends Combat, Event>(
  { simulation, state, inputs }: Recorder<Setup, State, Event>,
  wasSlowed: boolean,
): Checkpoint {
  return {
    inputs: packJson(inputs[0]),
    startHp: state.setup.startHp,
    hash: simulation.hash(state),
    hp: state.state.playerHp,
    wasSlowed,
  };
}

function inputsOf({ inputs }: Checkpoint): InputRun[] | null {
  const json = unpackJson(inputs, SIZE_LIMIT);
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
