import './verify-dialog.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Examination } from '../../../../game/run/replay/verify';
import { type Notice, NoticeDialog } from '../../../shell/saves/transfer';
import { Dialog } from '../../../ui/dialog';
import { useLatest } from '../../../ui/hooks';
import type { WorkerMessage } from './verify-worker';

const WORKER_FAILED: Notice = {
  title: 'The replay could not be checked',
  text: 'The check stopped unexpectedly, and nothing was changed. Try again.',
};

interface VerifyDialogProps {
  /** Of a replay file. */
  text: string;
  /** Acts on what was found, and gives what to tell the player. Not called after Cancel. */
  conclude(examination: Examination): Notice | Promise<Notice>;
  onClose(): void;
}

/** Verifying can take minutes, so it is done in a worker, which closing this ends. */
export function VerifyDialog({ text, conclude, onClose }: VerifyDialogProps) {
  const share = useSignal(0);
  const [notice, setNotice] = useState<Notice | null>(null);
  const latest = useLatest(conclude);
  useLayoutEffect(() => {
    const worker = new Worker(new URL('./verify-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => setNotice(WORKER_FAILED);
    worker.onmessage = async ({ data }: MessageEvent<WorkerMessage>) => {
      if (data.kind === 'progress') share.value = data.share;
      else setNotice(await latest.current(data.examination));
    };
    worker.postMessage(text);
    share.value = 0;
    setNotice(null);
    return () => worker.terminate();
  }, [text]);

  if (notice) return <NoticeDialog notice={notice} onClose={onClose} />;
  return (
    <Dialog title="Verifying the replay" choices={[{ label: 'Cancel', run: onClose }]}>
      <p>The battle is being played again, to see that it matches its record.</p>
      <progress class="verifying" aria-label="Played so far" value={share} />
    </Dialog>
  );
}
