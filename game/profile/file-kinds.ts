import * as z from 'zod';
import { REPLAY_KEY } from './replay-store';
import { SAVE_KEY } from './save';

/** The game's own files, which players move in and out. Each says which it is in its `key`. */
export const FILE_KEYS = { save: SAVE_KEY, replay: REPLAY_KEY } as const;
export type FileKind = keyof typeof FILE_KEYS;
export const FILE_KINDS = Object.keys(FILE_KEYS) as FileKind[];

const keyedSchema = z.object({ key: z.string() });

export function fileKindOf(json: unknown): FileKind | undefined {
  const key = keyedSchema.safeParse(json).data?.key;
  return FILE_KINDS.find((kind) => FILE_KEYS[kind] === key);
}

/** Null if it is of the kind that is wanted. */
export function wrongKindCause(json: unknown, wanted: FileKind): string | null {
  const found = fileKindOf(json);
  if (found === wanted) return null;
  return found ? `it is a ${found}, not a ${wanted}` : `it is not a SoulShift ${wanted}`;
}
