import { LESSONS } from '../../../../game/storm/content/lessons';
import type { Source } from '../../../engine/input/input';
import { deviceOf } from '../../../engine/input/seats';
import { useApp } from '../../../ui/app';
import { BUTTON_LABELS, STORM_ACTIONS } from '../input/controls';

const TOUCH_NAMES: Partial<Record<string, string>> = { ...BUTTON_LABELS, move: 'the stick' };

/** Names an action's control, or "move", on one player's device. */
export function useControlName(source?: Source): (actionId: string) => string {
  const { input, prompts: shared } = useApp();
  const prompts = source ? shared.forDevice(deviceOf(source)) : shared;
  return (actionId) => {
    if (!source && input.device.value === 'touch') return TOUCH_NAMES[actionId] ?? actionId;
    return actionId === 'move'
      ? prompts.movement(STORM_ACTIONS)
      : prompts.action(STORM_ACTIONS, actionId);
  };
}

function Controls({ source }: { source?: Source }) {
  const nameOf = useControlName(source);
  return (
    <p>
      {(['light', 'heavy', 'block', 'dodge'] as const).map((actionId) => (
        <span key={actionId}>
          <kbd>{nameOf(actionId)}</kbd> {BUTTON_LABELS[actionId]}
        </span>
      ))}
    </p>
  );
}

export function ControlsLine({
  sources = [undefined],
}: {
  sources?: readonly (Source | undefined)[];
}) {
  return (
    <footer class="storm-controls">
      {sources.map((source, seat) => (
        <Controls key={seat} source={source} />
      ))}
    </footer>
  );
}

export function Coach({ lesson, done }: { lesson: number; done: number }) {
  const nameOf = useControlName();
  const { title, text, times } = LESSONS[lesson];
  return (
    <section key={title} class="storm-coach panel" aria-live="polite">
      <p class="eyebrow">
        Lesson {lesson + 1} of {LESSONS.length} • {done}/{times}
      </p>
      <h2>{title}</h2>
      <p>
        {text
          .split(/[{}]/)
          .map((part, index) => (index % 2 ? <kbd key={index}>{nameOf(part)}</kbd> : part))}
      </p>
    </section>
  );
}
