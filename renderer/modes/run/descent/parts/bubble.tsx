import './bubble.css';
import { useSpeech } from '../../../../ui/use-sound';
import { type Speaker, voiceOf } from '../../sound/voices';

/** Words between stars are *stressed*. */
export function Stressed({ children }: { children: string }) {
  return <>{children.split('*').map((words, index) => (index % 2 ? <em>{words}</em> : words))}</>;
}

interface BubbleProps {
  speaker: Speaker;
  /** Where the speaker is, and so where the tail points. */
  side: 'left' | 'right' | 'up' | 'down';
  class?: string;
  children: string;
}

export function Bubble({ speaker, side, class: className = '', children }: BubbleProps) {
  useSpeech(children, voiceOf(speaker).blip);
  return (
    <p class={`speech-bubble ${className}`} data-side={side}>
      <Stressed>{children}</Stressed>
    </p>
  );
}
