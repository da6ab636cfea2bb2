import type { ComponentChildren } from 'preact';
import type { Save } from '../../../game/profile/save';
import { useApp } from '../../ui/app';
import { Dialog } from '../../ui/dialog';
import { keptCopyPromise } from './save-notices';

export function describeProgress({ profile }: Save): string {
  return `level ${profile.level} and ${profile.shards} Shards`;
}

interface ReplaceQuestionProps {
  incoming: Save;
  /** The label of the choice that goes ahead. */
  verb: string;
  onReplace(): void;
  onCancel(): void;
  children?: ComponentChildren;
}

/** Asked before another save takes the place of the player's. */
export function ReplaceQuestion({
  incoming,
  verb,
  onReplace,
  onCancel,
  children,
}: ReplaceQuestionProps) {
  const { saves } = useApp();
  return (
    <Dialog
      title="Replace your progress?"
      choices={[
        { label: 'Cancel', run: onCancel },
        { label: verb, isDangerous: true, run: onReplace },
      ]}
    >
      <p>
        That save has {describeProgress(incoming)}. You have {describeProgress(saves.save)}.{' '}
        {keptCopyPromise(saves)}
      </p>
      {children}
    </Dialog>
  );
}
