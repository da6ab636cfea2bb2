import { faTrashCan } from '@fortawesome/free-solid-svg-icons/faTrashCan';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/message-of';
import type { ImportKind } from '../../../game/profile/imports';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { ActionRow } from '../../ui/rows';

interface RemoveRowProps {
  kind: ImportKind;
  name: string;
  onRemoved(): void;
}

export function RemoveRow({ kind, name, onRemoved }: RemoveRowProps) {
  const { host } = useApp();
  const [question, ask] = useState<string | null>(null);
  const remove = () =>
    host
      .removeImport(kind, name)
      .then(onRemoved, (error) => ask(`It could not be removed: ${messageOf(error)}.`));
  return (
    <>
      <ActionRow
        label="Remove"
        onClick={() => ask('This deletes the Workshop’s copy, with any edits that you made to it.')}
      >
        <Icon of={faTrashCan} />
      </ActionRow>
      {question && (
        <Dialog
          title={`Remove ${name}?`}
          choices={[
            { label: 'Cancel', run: () => ask(null) },
            { label: 'Remove', isDangerous: true, run: remove },
          ]}
        >
          <p>{question}</p>
        </Dialog>
      )}
    </>
  );
}
