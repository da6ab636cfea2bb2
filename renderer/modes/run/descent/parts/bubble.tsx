import './bubble.css';

interface BubbleProps {
  /** Where the speaker is, and so where the tail points. */
  side: 'left' | 'right' | 'up' | 'down';
  class?: string;
  /** Words between stars are *stressed*. */
  children: string;
}

export function Bubble({ side, class: className = '', children }: BubbleProps) {
  return (
    <p class={`speech-bubble ${className}`} data-side={side}>
      {children.split('*').map((words, index) => (index % 2 ? <em>{words}</em> : words))}
    </p>
  );
}
