import * as z from 'zod';
import { FULL_TILT, type InputFrame } from './input-frame';

/** One input frame, and for how many ticks in a row it held. */
export type InputRun = [
  ticks: number,
  x: number,
  y: number,
  held: number,
  pressed: number,
  aimX?: number,
  aimY?: number,
];

/** A run as files and requests hold it. No mode that stores its inputs has an aim. */
export function inputRunSchema(buttons: z.ZodType<number>): z.ZodType<InputRun> {
  const axis = z.int().min(-FULL_TILT).max(FULL_TILT);
  return z.tuple([z.int().min(1), axis, axis, buttons, buttons]);
}

function isRunOf(run: InputRun, { x, y, held, pressed, aim }: InputFrame): boolean {
  const isSameAim = run[5] === aim?.x && run[6] === aim?.y;
  return run[1] === x && run[2] === y && run[3] === held && run[4] === pressed && isSameAim;
}

export function logInput(log: InputRun[], frame: InputFrame): void {
  const { x, y, held, pressed, aim } = frame;
  const last = log.at(-1);
  if (last && isRunOf(last, frame)) last[0]++;
  else log.push(aim ? [1, x, y, held, pressed, aim.x, aim.y] : [1, x, y, held, pressed]);
}

export function* framesOf(log: readonly InputRun[]): Generator<InputFrame> {
  for (const [ticks, x, y, held, pressed, aimX, aimY = 0] of log) {
    const frame = { x, y, held, pressed, ...(aimX !== undefined && { aim: { x: aimX, y: aimY } }) };
    for (let tick = 0; tick < ticks; tick++) yield frame;
  }
}

export function ticksIn(log: readonly InputRun[]): number {
  return log.reduce((sum, [ticks]) => sum + ticks, 0);
}

/** A copy of the start of a log. */
export function firstTicks(log: readonly InputRun[], ticks: number): InputRun[] {
  const kept: InputRun[] = [];
  let left = ticks;
  for (const [length, ...frame] of log) {
    if (left <= 0) break;
    kept.push([Math.min(length, left), ...frame]);
    left -= length;
  }
  return kept;
}
