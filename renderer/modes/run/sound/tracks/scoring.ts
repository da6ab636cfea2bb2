// What the Descent's tracks have in common in how they are written.

import type { Form } from '../../../../engine/audio/music/track';

/** What a boss plays while it waits, in each phase. Any wave can break in on these forms. */
export const WAITING_FORMS = ['main', 'second', 'third'];

/** A boss's waves, by their ids: each is counted in, and then keeps to the battle's own time. */
export function wavesOf(bossId: string, ...names: string[]): Record<string, Form> {
  const ids = names.map((name) => `${bossId}-${name}`);
  return Object.fromEntries(
    ids.map((id) => [id, { intro: ['countIn'], loop: [id], followsFight: true }]),
  );
}

/** The same line, an octave lower. */
export function lowered(line: string): string {
  return line.replace(/([A-G][#b]?)(\d)/g, (_, name, octave) => `${name}${octave - 1}`);
}
