import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/message-of';
import { type App, useApp } from '../../ui/app';
import { Busy } from '../busy';
import type { ModeManifest } from '../mode';
import { describeProgress, ReplaceQuestion } from './replace-question';
import { type IncomingSave, readExport } from './save-transfer';
import { type Notice, NoticeDialog, refusal } from './transfer';

type Step =
  | { readonly kind: 'working' }
  | { readonly kind: 'asking'; readonly incoming: IncomingSave }
  | { readonly kind: 'ended'; readonly notice: Notice };

const IN_FIGHT: Notice = {
  title: 'That save was not imported',
  text: 'Leave the battle first, and then import it again.',
};

/** The attachments go first: if one fails, the save is as it was. */
async function takeIn({ saves }: App, { save, unpackings }: IncomingSave): Promise<Notice> {
  const lines: string[] = [];
  try {
    for (const unpacking of unpackings) lines.push(await unpacking.run());
  } catch (error) {
    const text = `${messageOf(error)} Your save is as it was, and importing again is safe.`;
    return { title: 'The import did not finish', text };
  }
  saves.replace(save, 'before-import');
  const until = saves.isOff ? ' Saving is off, so this lasts until you quit.' : '';
  const text = [`You are now at ${describeProgress(save)}.${until}`, ...lines]
    .filter(Boolean)
    .join('\n');
  return { title: 'Save imported', text };
}

interface SaveImportProps {
  modes: readonly ModeManifest[];
  text: string;
  onClose(): void;
}

/** Checks an exported save, asks, and takes it in. */
export function SaveImport({ modes, text, onClose }: SaveImportProps) {
  const app = useApp();
  const [step, setStep] = useState<Step>({ kind: 'working' });
  const end = (notice: Notice) => setStep({ kind: 'ended', notice });
  useLayoutEffect(() => {
    if (app.play.peek()) return end(IN_FIGHT);
    readExport(app, modes, text).then(
      (incoming) => setStep({ kind: 'asking', incoming }),
      (error) => end(refusal(messageOf(error))),
    );
  }, [text]);

  if (step.kind === 'ended') return <NoticeDialog notice={step.notice} onClose={onClose} />;
  if (step.kind === 'working') return <Busy>Importing…</Busy>;
  const { incoming } = step;
  const replace = () => {
    setStep({ kind: 'working' });
    takeIn(app, incoming).then(end);
  };
  return (
    <ReplaceQuestion incoming={incoming.save} verb="Replace" onReplace={replace} onCancel={onClose}>
      {incoming.unpackings.map(({ summary }) => summary && <p key={summary}>{summary}</p>)}
    </ReplaceQuestion>
  );
}
