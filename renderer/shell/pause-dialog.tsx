import { useState } from 'preact/hooks';
import type { ActionSet } from '../input/actions';
import { actionsUsing } from '../input/bindings';
import type { Press } from '../input/input';
import { useApp } from '../ui/app';
import { Dialog } from '../ui/dialog';
import type { PauseCause } from './use-play';

const EXPLANATIONS: Record<PauseCause, string | null> = {
  player: null,
  focus: 'The window lost focus.',
  pad: 'The gamepad was disconnected.',
  newPad: null,
  graphics: 'The graphics device was reset.',
};

interface PauseDialogProps {
  /** The fight's own. */
  actions: ActionSet;
  cause: PauseCause;
  /** What giving up costs. Without it, leaving is free and does not ask. */
  stakes: string | null;
  onResume(): void;
  onLeave(): void;
}

/** For a menu's `onUnbound`: whatever paused a fight also resumes it. */
export function useResumeOnPause(actions: ActionSet, onResume: () => void) {
  const { settings } = useApp();
  return ({ kind, control }: Press) => {
    if (actionsUsing(settings.value, kind, actions, control).some(({ id }) => id === 'pause'))
      onResume();
  };
}

export function PauseDialog({ actions, cause, stakes, onResume, onLeave }: PauseDialogProps) {
  const { showsSettings } = useApp();
  const onUnbound = useResumeOnPause(actions, onResume);
  const [isAsking, setAsking] = useState(false);
  const openSettings = () => {
    showsSettings.value = true;
  };
  if (showsSettings.value) return null;
  if (isAsking) {
    return (
      <Dialog
        key="ask"
        docked
        title="Give up?"
        choices={[
          { label: 'Cancel', run: () => setAsking(false) },
          { label: 'Give up', isDangerous: true, run: onLeave },
        ]}
      >
        {stakes}
      </Dialog>
    );
  }
  const leave = stakes
    ? { label: 'Give up', run: () => setAsking(true) }
    : { label: 'Leave', run: onLeave };
  return (
    <Dialog
      docked
      title="Paused"
      onUnbound={onUnbound}
      choices={[
        { label: 'Resume', run: onResume },
        { label: 'Settings', run: openSettings },
        leave,
      ]}
    >
      {EXPLANATIONS[cause]}
    </Dialog>
  );
}
