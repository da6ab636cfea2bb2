import './poster-card.css';
import { useApp } from '../../ui/app';
import { Icon } from '../../ui/icon';
import type { MenuEntry, Poster } from '../mode';

interface PosterCardProps {
  entry: MenuEntry;
  poster: Poster;
  isInitial: boolean;
  onClick(): void;
}

export function PosterCard({ entry, poster, isInitial, onClick }: PosterCardProps) {
  const { save } = useApp().saves;
  return (
    <button
      type="button"
      class="poster"
      style={{ '--select': poster.colour }}
      data-initial={isInitial}
      onClick={onClick}
    >
      <img src={poster.picture} alt="" />
      <span class="poster-text">
        <strong>
          <Icon of={entry.icon} />
          {entry.label}
        </strong>{' '}
        <span>{poster.pitch}</span> <small>{poster.standing?.(save) ?? entry.hint}</small>
      </span>
    </button>
  );
}
