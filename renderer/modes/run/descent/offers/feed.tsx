import './feeds.css';
import type { ComponentChildren } from 'preact';

interface FeedProps {
  way: string;
  name: string;
  reason: string;
  /** The colour behind its picture. */
  hue: string;
  /** Its thread flows to the offer. */
  isInward: boolean;
  isHeld?: boolean;
  children: ComponentChildren;
}

/** A medal at the end of a thread, and what it has to do with the offer. */
export function Feed({ way, name, reason, hue, isInward, isHeld = true, children }: FeedProps) {
  return (
    <li class="feed" data-held={isHeld}>
      <span class="feed-medal" data-inward={isInward} style={{ '--own': hue }}>
        {children}
      </span>
      <span class="feed-words">
        <small>{way}</small>
        <strong>{name}</strong>
        <span>{reason}</span>
      </span>
    </li>
  );
}
