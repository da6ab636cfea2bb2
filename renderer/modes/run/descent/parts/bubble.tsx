import './bubble.css';
import type { ComponentChildren } from 'preact';

interface BubbleProps {
  /** Where the speaker is, and so where the tail points. */
  side: 'left' | 'right' | 'up' | 'down';
  class?: string;
  /** An `<em>` is shouted. */
  children: ComponentChildren;
}

export function Bubble({ side, class: className = '', children }: BubbleProps) {
  return (
    <p class={`speech-bubble ${className}`} data-side={side}>
      {children}
    </p>
  );
}
