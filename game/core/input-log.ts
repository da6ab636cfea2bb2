import type { InputFrame } from './input-frame';

/** One input frame, and for how many ticks in a row it held. */
export type InputRun = [ticks: number, x: number, y: number, held: number, pressed: number];

export function logInput(log: InputRun[], { x, y, held, pressed }: InputFrame): void {
  const last = log.at(-1);
  if (last && last[1] === x && last[2] === y && last[3] === held && last[4] === pressed) last[0]++;
  else log.push([1, x, y, held, pressed]);
}

export function* framesOf(log: readonly InputRun[]): Generator<InputFrame> {
  for (const [ticks, x, y, held, pressed] of log) {
    for (let tick = 0; tick < ticks; tick++) yield { x, y, held, pressed };
  }
}
