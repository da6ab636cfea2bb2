import './workshop.css';
import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import { faFileImport } from '@fortawesome/free-solid-svg-icons/faFileImport';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { IMPORT_KINDS, type ImportKind } from '../../../game/profile/imports';
import { chooseFiles } from '../../platform/choose-files';
import { useApp } from '../../ui/app';
import { Icon } from '../../ui/icon';
import { ActionRow } from '../../ui/rows';
import { Screen } from '../../ui/screen';
import { NoticeDialog } from '../saves/transfer';
import { useImporter } from './importer';
import { useImports } from './use-imports';

interface ShelfScreenProps {
  kind: ImportKind;
  heading: string;
  /** What may be imported. */
  formats: string;
  icon: IconDefinition;
  /** The file that was last open, which takes the focus. */
  last: string | null;
  hintFor?(name: string): string;
  onOpen(name: string): void;
  onBack(): void;
  children?: ComponentChildren;
}

/** Lists the player's files of one kind, and brings more in. */
export function ShelfScreen(props: ShelfScreenProps) {
  const { kind, heading, formats, icon, last, hintFor, onOpen, onBack, children } = props;
  const { input } = useApp();
  const take = useImporter();
  const imports = useImports(kind);
  const [explainsFolder, setExplainsFolder] = useState(false);
  if (!imports) return null;
  const { folder, files, failure } = imports;
  const otherWays = `Drop a file on this window${folder ? `, or put it in ${folder}` : ''}.`;
  const choose = () =>
    input.usesPad()
      ? setExplainsFolder(true)
      : chooseFiles(IMPORT_KINDS[kind].extensions, true).then(take);
  return (
    <>
      <Screen name={`workshop/${kind}s`} class="bench shelf" isQuick onBack={onBack}>
        <h2 class="heading">{heading}</h2>
        <div class="page panel" data-list>
          <ActionRow label="Import" hint={formats} onClick={choose}>
            <Icon of={faFileImport} />
          </ActionRow>
          {failure && <p class="setting-note fault">Your files cannot be listed: {failure}.</p>}
          {files.length > 0 && <h3 class="eyebrow">Yours</h3>}
          {files.map(({ name }) => (
            <ActionRow
              key={name}
              label={name}
              hint={hintFor?.(name)}
              isInitial={name === last}
              onClick={() => onOpen(name)}
            >
              <Icon of={icon} />
            </ActionRow>
          ))}
          {children}
        </div>
        <aside class="bench-view drop-zone">
          <Icon of={icon} />
          <strong>{IMPORT_KINDS[kind].extensions.join('  ')}</strong>
          <p class="setting-note">{otherWays}</p>
        </aside>
      </Screen>
      {explainsFolder && (
        <NoticeDialog
          notice={{ title: 'A gamepad cannot work the file dialog', text: otherWays }}
          onClose={() => setExplainsFolder(false)}
        />
      )}
    </>
  );
}
