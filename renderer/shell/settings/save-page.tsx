import { faFileExport } from '@fortawesome/free-solid-svg-icons/faFileExport';
import { faFileImport } from '@fortawesome/free-solid-svg-icons/faFileImport';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/text';
import { importSave } from '../../../game/profile/load-save';
import { formatSave, type Save } from '../../../game/profile/save';
import { type App, useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { ActionRow } from './rows';

type Prompt = { title: string; text: string } | { incoming: Save };

const routeFor = ({ input }: App) => (input.usesPad() ? 'folder' : 'dialog');
const summarise = ({ profile }: Save) => `level ${profile.level}, ${profile.shards} Shards`;

async function runExport(app: App): Promise<Prompt | null> {
  try {
    const place = await app.host.exportSave(formatSave(app.saves.save), routeFor(app));
    return place === null ? null : { title: 'Save exported', text: `It is in ${place}.` };
  } catch (error) {
    return { title: 'The export failed', text: `The cause: ${messageOf(error)}.` };
  }
}

async function runImport(app: App): Promise<Prompt | null> {
  const refuse = (cause: string) => ({
    title: 'That file was not imported',
    text: `The cause: ${cause}. Nothing was changed.`,
  });
  try {
    const file = await app.host.pickSave(routeFor(app));
    if (file === null) return null;
    if (file.kind !== 'text')
      return refuse(file.kind === 'missing' ? 'it is no longer there' : file.cause);
    const result = importSave(file.text, app.saves.sections);
    return 'save' in result ? { incoming: result.save } : refuse(result.refusal);
  } catch (error) {
    return refuse(messageOf(error));
  }
}

function PromptDialog({ prompt, onNext }: { prompt: Prompt; onNext(prompt: Prompt | null): void }) {
  const { saves } = useApp();
  const close = () => onNext(null);
  if (!('incoming' in prompt)) {
    return (
      <Dialog key="told" title={prompt.title} choices={[{ label: 'OK', run: close }]}>
        <p>{prompt.text}</p>
      </Dialog>
    );
  }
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
        The file has {summarise(prompt.incoming)}. You have {summarise(saves.save)}, and a copy of
        that is kept.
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
        onClick={() => runExport(app).then(setPrompt)}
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
          ' With a gamepad, both use the transfer folder beside your saves instead of a file dialog.'}
      </p>
      {prompt && <PromptDialog prompt={prompt} onNext={setPrompt} />}
    </>
  );
}
