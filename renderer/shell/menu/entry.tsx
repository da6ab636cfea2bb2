import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
import { Icon } from '../../ui/icon';

interface EntryProps {
  icon: IconDefinition;
  label: string;
  hint?: string;
  picture?: string;
  isInitial?: boolean;
  onClick(): void;
}

export function Entry({ icon, label, hint, picture, isInitial, onClick }: EntryProps) {
  return (
    <button type="button" class="entry selectable" data-initial={isInitial} onClick={onClick}>
      {picture && <img src={picture} alt="" draggable={false} />}
      <Icon of={icon} />
      <span>
        <strong>{label}</strong>
        {hint && (
          <small>
            <span>{' — '}</span>
            {hint}
          </small>
        )}
      </span>
    </button>
  );
}
