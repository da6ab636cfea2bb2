import { Dialog } from '../../../ui/dialog';
import { useShortcuts } from '../parts/use-shortcuts';

/** The newest line is first. Each can take the focus, so that keys and pads can scroll it. */
export function LogDialog({ lines, onClose }: { lines: readonly string[]; onClose(): void }) {
  const onUnbound = useShortcuts({ log: onClose });
  const newestFirst = [...lines.entries()].reverse();
  return (
    <Dialog
      title="Battle log"
      choices={[{ label: 'Close', isInitial: true, run: onClose }]}
      onUnbound={onUnbound}
    >
      <ol class="j-log" reversed data-list>
        {newestFirst.map(([number, line]) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is how a pad scrolls the list.
          <li key={number} tabIndex={0}>
            {line}
          </li>
        ))}
      </ol>
      {lines.length === 0 && 'Nothing has happened yet.'}
    </Dialog>
  );
}
