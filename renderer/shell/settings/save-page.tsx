import { faFileExport } from '@fortawesome/free-solid-svg-icons/faFileExport';
import { faFileImport } from '@fortawesome/free-solid-svg-icons/faFileImport';
import { useState } from 'preact/hooks';
import { importSave } from '../../../game/profile/load-save';
import { formatSave, type Save } from '../../../game/profile/save';
import { type App, useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { ActionRow } from '../../ui/rows';
import { keptCopyPromise } from '../save-notices';
import { exportFile, importFile, type Notice, NoticeDialog, refusal, routeFor } from '../transfer';

type Prompt = Notice | { incoming: Save };

const summarise = ({ profile }: Save) => `level ${profile.level}, ${profile.shards} Shards`;

async function runImport(app: App): Promise<Prompt | null> {
  const file = await importFile(app, 'save');
  if (typeof file !== 'string') return file;
  const result = importSave(file, app.saves.sections);
  return 'save' in result ? { incoming: result.save } : refusal(result.refusal);
}

function PromptDialog({ prompt, onNext }: { prompt: Prompt; onNext(prompt: Prompt | null): void }) {
  const { saves } = useApp();
  const close = () => onNext(null);
  if (!('incoming' in prompt)) return <NoticeDialog notice={prompt} onClose={close} />;
  const replace = () => {
    saves.adopt(prompt.incoming);
    const until = saves.isOff ? ' Saving is off, so this lasts until you quit.' : '';
    onNext({
      title: 'Save imported',
      text: `You are now at ${summarise(prompt.incoming)}.${until}`,
    });
  };
  return (
    <Dialog
      title="Replace your progress?"
      choices={[
        { label: 'Cancel', run: close },
        { label: 'Replace', isDangerous: true, run: replace },
      ]}
    >
      <p>
        The file has {summarise(prompt.incoming)}. You have {summarise(saves.save)}.{' '}
        {keptCopyPromise(saves)}
      </p>
    </Dialog>
  );
}

export function SavePage() {
  const app = useApp();
  const [prompt, setPrompt] = useState<Prompt | null>(null);
  const usesFolder = app.host.kind === 'desktop' && routeFor(app) === 'folder';
  return (
    <>
      <ActionRow
        label="Export save"
        hint="To move it to another machine or a browser"
        onClick={() => exportFile(app, 'save', formatSave(app.saves.save)).then(setPrompt)}
      >
        <Icon of={faFileExport} />
      </ActionRow>
      {app.play.value ? (
        <p class="setting-note">Leave the battle to import a save.</p>
      ) : (
        <ActionRow
          label="Import save"
          hint="Asks before it replaces anything"
          onClick={() => runImport(app).then(setPrompt)}
        >
          <Icon of={faFileImport} />
        </ActionRow>
      )}
      <p class="setting-note">
        Progress is saved at every gain, with five backups.
        {usesFolder &&
          ' With a gamepad, these use the export and import folders beside your saves instead of a file dialog.'}
      </p>
      {prompt && <PromptDialog prompt={prompt} onNext={setPrompt} />}
    </>
  );
}
