// What goes along with an exported save: the desktop's own fighters, and fights that wait to be sent.

import * as z from 'zod';
import { explain } from '../../../../game/core/checked-json';
import type { ImportedFighter } from '../../../../game/duel/progress/api';
import { fighterArchiveSchema } from '../../../../game/duel/progress/archive';
import type { Packing, Unpacking } from '../../../shell/mode';
import type { App } from '../../../ui/app';
import { healthAnswer, importAnswer } from './answers';
import { ask, type Question } from './ask';
import { outboxOf, type Unsent, unsentSchema } from './outbox';
import { REPAIRS } from './repairs';

const packedSchema = z.object({
  archive: fighterArchiveSchema.optional(),
  unsent: z.array(unsentSchema),
});

const STAYS_BEHIND = 'Duel’s fighters are not in it. They stay on their server.';
const LIST = new Intl.ListFormat('en');

async function askOwnServer<Value>({ host }: App, question: Question<Value>): Promise<Value> {
  const answer = await ask({ host, address: '' }, question);
  if ('failure' in answer) throw new Error(answer.failure.message);
  return answer.value;
}

export async function pack(app: App): Promise<Packing> {
  const outbox = outboxOf(app);
  await outbox.opened;
  const { results } = outbox.value;
  if (app.host.kind === 'browser') {
    // Elsewhere, the empty address would mean another server.
    const unsent = results.map((each) => ({ ...each, address: each.address || location.origin }));
    return { packed: unsent.length > 0 ? { unsent } : undefined, caveat: STAYS_BEHIND };
  }
  const archive = await askOwnServer(app, {
    path: '/api/local/export',
    schema: fighterArchiveSchema,
  });
  const { repair } = await askOwnServer(app, { path: '/api/health', schema: healthAnswer });
  const isUntold = repair && repair.id !== app.settings.value.seenRepairId;
  return {
    packed: archive.fighters.length + results.length > 0 ? { archive, unsent: results } : undefined,
    caveat: isUntold ? REPAIRS[repair.from] : undefined,
  };
}

function describeArrivals(arrivals: readonly ImportedFighter[]): string {
  const lines = arrivals.map(({ name, storedAs, outcome }) => {
    if (storedAs !== name) return `${name} is here as ${storedAs}, as the name was taken.`;
    return outcome === 'kept'
      ? `${name} was here already, and no further behind.`
      : `${name} is here.`;
  });
  const needsPassword = arrivals.some(({ outcome }) => outcome === 'added');
  const advice = 'Passwords do not travel: at Duel’s Login, choose Lost password.';
  return [...lines, ...(needsPassword ? [advice] : [])].join(' ');
}

/** A fight that waits for the desktop's own server follows its fighter, under the name they have now. */
function readdressed(unsent: readonly Unsent[], arrivals: readonly ImportedFighter[]): Unsent[] {
  return unsent.flatMap((result) => {
    if (result.address !== '') return result;
    const arrival = arrivals.find(({ name }) => name === result.fighterName);
    return arrival ? { ...result, fighterName: arrival.storedAs } : [];
  });
}

/** A browser has the empty address for its own site, unless the player has spelt it out. */
function backHome({ host, settings }: App, result: Unsent): Unsent {
  const isHome = host.kind === 'browser' && result.address === location.origin;
  return isHome && settings.value.serverAddress !== location.origin
    ? { ...result, address: '' }
    : result;
}

export function unpack(app: App, packed: unknown): Unpacking {
  const parsed = packedSchema.safeParse(packed);
  if (!parsed.success) throw new Error(explain(parsed.error, ['attachments', 'duel']));
  const { archive, unsent } = parsed.data;
  const names = LIST.format(archive?.fighters.map(({ name }) => name) ?? []);
  const takesFighters = app.host.kind === 'desktop' && names !== '';
  const summary = takesFighters
    ? `It brings Duel’s ${names}. No fighter who is here is lost.`
    : names && `Duel’s ${names} can only live in the desktop app, so keep the file.`;
  return {
    summary,
    async run() {
      const question = { path: '/api/local/import', body: archive, schema: importAnswer };
      const arrivals = takesFighters ? (await askOwnServer(app, question)).fighters : [];
      outboxOf(app).add(readdressed(unsent, arrivals).map((each) => backHome(app, each)));
      return describeArrivals(arrivals);
    },
  };
}
