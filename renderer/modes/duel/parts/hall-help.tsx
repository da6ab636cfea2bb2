import './hall-help.css';
import { useControlLabels } from '../../../ui/help-line';
import { Shortcut } from '../../../ui/shortcut';

/** The controls of the five pages, along their foot. */
export function HallHelp({ turns }: { turns: boolean }) {
  const { move, confirm, back } = useControlLabels();
  return (
    <ul class="duel-help" aria-label="Controls">
      <li class="minor">
        Move: <kbd>{move}</kbd>
      </li>
      <li>
        Confirm: <kbd>{confirm}</kbd>
      </li>
      <li>
        Back: <kbd>{back}</kbd>
      </li>
      {turns && (
        <li class="minor">
          Pages: <Shortcut action="previousTab" /> <Shortcut action="nextTab" />
        </li>
      )}
      <li class="minor">
        Settings: <Shortcut action="settings" />
      </li>
    </ul>
  );
}
