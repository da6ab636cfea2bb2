import { faClockRotateLeft } from '@fortawesome/free-solid-svg-icons/faClockRotateLeft';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../game/core/message-of';
import { type RestorableCopy, restorableCopies } from '../../../game/profile/load-save';
import type { SaveCopy } from '../../../game/profile/save-store';
import { useApp } from '../../ui/app';
import { Icon } from '../../ui/icon';
import { ActionRow } from '../../ui/rows';
import { describeProgress, ReplaceQuestion } from '../saves/replace-question';
import type { Notice } from '../saves/transfer';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

const LABELS: Record<SaveCopy['reason'], string> = {
  backup: 'Backup',
  damaged: 'Before a repair',
  'before-reset': 'Before a reset',
  'before-import': 'Before an import',
  'before-restore': 'Before a restore',
  'before-update': 'Before an update',
};

function hintOf({ save: { profile }, writtenAt }: RestorableCopy): string {
  const date = writtenAt === null ? 'Date unknown' : WHEN.format(writtenAt);
  return `Level ${profile.level} • ${profile.shards} Shards • ${date}`;
}

/** Lists the save's copies and backups, and restores one. */
export function SaveCopies({ onNotice }: { onNotice(notice: Notice): void }) {
  const { host, saves } = useApp();
  const [copies, setCopies] = useState<readonly RestorableCopy[]>([]);
  const [failure, setFailure] = useState<string | null>(null);
  const [chosen, setChosen] = useState<RestorableCopy | null>(null);
  useEffect(() => {
    host.readSaveCopies().then(
      (found) => setCopies(restorableCopies(found, saves.sections)),
      (error) => setFailure(messageOf(error)),
    );
  }, [saves.replacements.value]);

  const restore = ({ save }: RestorableCopy) => {
    saves.replace(save, 'before-restore');
    setChosen(null);
    onNotice({ title: 'Save restored', text: `You are now at ${describeProgress(save)}.` });
  };
  return (
    <>
      {copies.length > 0 && <h3 class="eyebrow">Restore a copy</h3>}
      {failure && <p class="setting-note">The copies cannot be listed: {failure}.</p>}
      {copies.map((copy, place) => (
        <ActionRow
          key={place}
          label={LABELS[copy.reason]}
          hint={hintOf(copy)}
          onClick={() => setChosen(copy)}
        >
          <Icon of={faClockRotateLeft} />
        </ActionRow>
      ))}
      {chosen && (
        <ReplaceQuestion
          incoming={chosen.save}
          verb="Restore"
          onReplace={() => restore(chosen)}
          onCancel={() => setChosen(null)}
        />
      )}
    </>
  );
}
