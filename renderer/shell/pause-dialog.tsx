import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { actionsUsing } from '../engine/input/bindings';
import type { Press } from '../engine/input/input';
import { useApp } from '../ui/app';
import { Dialog } from '../ui/dialog';
import type { Pause, PauseCause } from './use-play';

const EXPLANATIONS: Record<PauseCause, string | null> = {
  player: null,
  focus: 'The window lost focus.',
  pad: 'The gamepad was disconnected.',
  newPad: null,
  dialog: null,
  graphics: 'The graphics device was reset.',
};

interface PauseDialogProps {
  pause: Pause;
  /** What giving up costs. Without it, leaving is free and does not ask. */
  stakes: string | null;
  leaveLabel?: string;
  onLeave(): void;
  /** For a fight that can be come back to. */
  onSuspend?(): void;
  children?: ComponentChildren;
}

/** For a menu's `onUnbound`: whatever paused a fight also resumes it. */
export function useResumeOnPause({ actions, end }: Pause) {
  const { settings } = useApp();
  return ({ kind, control }: Press) => {
    if (actionsUsing(settings.value, kind, actions, control).some(({ id }) => id === 'pause'))
      end();
  };
}

export function PauseDialog({
  pause,
  stakes,
  leaveLabel = 'Leave',
  onLeave,
  onSuspend,
  children,
}: PauseDialogProps) {
  const { showsSettings, openSettings } = useApp();
  const onUnbound = useResumeOnPause(pause);
  const [isAsking, setAsking] = useState(false);
  if (showsSettings.value) return null;
  if (isAsking) {
    return (
      <Dialog
        key="ask"
        docked
        title="Give up?"
        onUnbound={onUnbound}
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
    : { label: leaveLabel, run: onLeave };
  return (
    <Dialog
      docked
      title="Paused"
      onUnbound={onUnbound}
      choices={[
        { label: 'Resume', run: pause.end },
        { label: 'Settings', run: openSettings },
        ...(onSuspend ? [{ label: 'Save and leave', run: onSuspend }] : []),
        leave,
      ]}
    >
      {pause.cause && EXPLANATIONS[pause.cause]}
      {children}
    </Dialog>
  );
}
