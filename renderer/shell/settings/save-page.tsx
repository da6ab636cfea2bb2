import { faFileExport } from '@fortawesome/free-solid-svg-icons/faFileExport';
import { faFileImport } from '@fortawesome/free-solid-svg-icons/faFileImport';
import { useState } from 'preact/hooks';
import { useApp } from '../../ui/app';
import { Icon } from '../../ui/icon';
import { ActionRow } from '../../ui/rows';
import { Busy } from '../busy';
import type { ModeManifest } from '../mode';
import { SaveImport } from '../saves/save-import';
import { exportSave } from '../saves/save-transfer';
import { importFile, type Notice, NoticeDialog, routeFor } from '../saves/transfer';
import { SaveCopies } from './save-copies';

export function SavePage({ modes }: { modes: readonly ModeManifest[] }) {
  const app = useApp();
  const [isExporting, setExporting] = useState(false);
  /** The text of a file to import, or news. */
  const [prompt, setPrompt] = useState<string | Notice | null>(null);
  const close = () => setPrompt(null);
  const isInFight = app.play.value !== null;
  const usesFolder = app.host.kind === 'desktop' && routeFor(app) === 'folder';
  const runExport = async () => {
    if (isExporting) return;
    setExporting(true);
    setPrompt(await exportSave(app, modes));
    setExporting(false);
  };
  return (
    <>
      <ActionRow
        label="Export save"
        hint="To move it to another machine or a browser"
        onClick={runExport}
      >
        <Icon of={faFileExport} />
      </ActionRow>
      {isInFight ? (
        <p class="setting-note">Leave the battle to import or restore a save.</p>
      ) : (
        <ActionRow
          label="Import save"
          hint="Asks before it replaces anything"
          onClick={() => importFile(app, 'save').then(setPrompt)}
        >
          <Icon of={faFileImport} />
        </ActionRow>
      )}
      <p class="setting-note">
        Progress is saved at every gain, with five backups.
        {usesFolder &&
          ' With a gamepad, these use the export and import folders beside your saves instead of a file dialog.'}
      </p>
      {!isInFight && <SaveCopies onNotice={setPrompt} />}
      {isExporting && <Busy>Exporting…</Busy>}
      {typeof prompt === 'string' ? (
        <SaveImport modes={modes} text={prompt} onClose={close} />
      ) : (
        prompt && <NoticeDialog notice={prompt} onClose={close} />
      )}
    </>
  );
}
