import * as z from 'zod';
import { inputRunSchema } from '../../../../game/core/input-log';
import {
  type DocumentFormat,
  type DocumentHost,
  DocumentKeeper,
} from '../../../platform/document-keeper';
import type { App } from '../../../ui/app';

const endingSchema = z.object({
  inputs: z.array(inputRunSchema(z.int())),
  isConceded: z.boolean(),
  wasSlowed: z.boolean(),
});

export const unsentSchema = z.object({
  /** Of the server that issued the fight. */
  address: z.string(),
  fighterName: z.string(),
  fightId: z.string(),
  ending: endingSchema,
});

const fileSchema = z.object({ version: z.literal(1), results: z.array(unsentSchema) });

export type Ending = z.infer<typeof endingSchema>;
export type Unsent = z.infer<typeof unsentSchema>;
type OutboxFile = z.infer<typeof fileSchema>;

function withResults(file: OutboxFile, added: readonly Unsent[]): OutboxFile {
  const isNew = ({ fightId }: Unsent) => file.results.every((each) => each.fightId !== fightId);
  return { ...file, results: [...file.results, ...added.filter(isNew)] };
}

const OUTBOX_FORMAT: DocumentFormat<OutboxFile> = {
  name: 'duel-outbox',
  schema: fileSchema,
  empty: { version: 1, results: [] },
  format: (file) => JSON.stringify(file),
  merge: (stored, meanwhile) => withResults(stored, meanwhile.results),
};

/** Finished fights that no server has ruled on yet. Each is stored before it is first sent. */
export class Outbox extends DocumentKeeper<OutboxFile> {
  constructor(host: DocumentHost) {
    super(host, OUTBOX_FORMAT);
  }

  /** Oldest first. */
  resultsOf(address: string, fighterName: string | null): Unsent[] {
    return this.value.results.filter(
      (result) => result.address === address && result.fighterName === fighterName,
    );
  }

  add(results: readonly Unsent[]): void {
    this.update((file) => withResults(file, results));
  }

  remove(fightId: string): void {
    this.update((file) => ({
      ...file,
      results: file.results.filter((result) => result.fightId !== fightId),
    }));
  }
}

/** The game's one outbox, which is opened when it is first needed. */
export function outboxOf({ host, keepers }: App): Outbox {
  const open = keepers.peek().find((keeper) => keeper instanceof Outbox);
  if (open) return open;
  const outbox = new Outbox(host);
  keepers.value = [...keepers.peek(), outbox];
  return outbox;
}
