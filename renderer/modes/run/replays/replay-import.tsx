import { signal } from '@preact/signals';
import { messageOf } from '../../../../game/core/message-of';
import { describeVerdict, type Examination } from '../../../../game/run/replay/verify';
import type { Host } from '../../../platform/host';
import { type Notice, refusal } from '../../../shell/saves/transfer';
import { useApp } from '../../../ui/app';
import { objectionToCast } from './cast';
import { VerifyDialog } from './verify-dialog';

/** A file may be dropped while the list is open, which follows this. */
export const importCount = signal(0);

async function store(host: Host, examination: Examination): Promise<Notice> {
  if ('refusal' in examination) return refusal(examination.refusal);
  const { info, text, verdict } = examination;
  const objection = objectionToCast(info);
  if (objection) return refusal(objection);
  // A second copy would push out the oldest replay for nothing.
  if ((await host.readReplays()).includes(text))
    return { title: 'You have this replay', text: 'It is already in Training, under Replays.' };
  await host.addReplay(text);
  importCount.value++;
  return {
    title: 'Replay imported',
    text: `It is in Training, under Replays, and ${describeVerdict(verdict)}.`,
  };
}

/** Verifies a file's text, stores it and says how it went, in a dialog over any screen. */
export function ReplayImport({ text, onClose }: { text: string; onClose(): void }) {
  const { host } = useApp();
  const conclude = (examination: Examination) =>
    store(host, examination).catch((error) => refusal(messageOf(error)));
  return <VerifyDialog text={text} conclude={conclude} onClose={onClose} />;
}
