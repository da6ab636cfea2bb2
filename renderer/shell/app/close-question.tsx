import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog';
import { exportSave } from '../saves/save-transfer';
import { type Notice, NoticeDialog } from '../saves/transfer';
import type { ShellApp } from './create-app';

/** Stands between closing and the loss of progress that could not be written. */
export function CloseQuestion({ app }: { app: ShellApp }) {
  const { host, keepers, isAskingToClose } = app;
  const [notice, setNotice] = useState<Notice | null>(null);
  const cause = keepers.value.map(({ failure }) => failure.value).find(Boolean);
  const stay = () => {
    isAskingToClose.value = false;
  };
  // Once a retry has landed, there is nothing left to ask.
  useEffect(() => (cause ? stay : undefined), [Boolean(cause)]);
  if (!isAskingToClose.value) return null;
  if (notice) return <NoticeDialog notice={notice} onClose={() => setNotice(null)} />;
  const quit = host.quit
    ? [{ label: 'Quit anyway', isDangerous: true, run: () => host.quit?.() }]
    : [];
  return (
    <Dialog
      title="Your progress is not saved"
      choices={[
        { label: 'Cancel', run: stay },
        { label: 'Export', run: () => exportSave(app, app.modes).then(setNotice) },
        ...quit,
      ]}
    >
      {cause && <p>The cause: {cause}.</p>}
      <p>Closing now loses what you have gained since the last save. An export keeps all of it.</p>
    </Dialog>
  );
}
