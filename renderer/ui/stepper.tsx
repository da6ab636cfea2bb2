import { faChevronLeft } from '@fortawesome/free-solid-svg-icons/faChevronLeft';
import { faChevronRight } from '@fortawesome/free-solid-svg-icons/faChevronRight';
import type { ComponentChildren } from 'preact';
import { Icon } from './icon';

interface StepperProps {
  /** What is being stepped, for screen readers. */
  label: string;
  canLower: boolean;
  canRaise: boolean;
  onStep(step: -1 | 1): void;
  children: ComponentChildren;
}

/** A value between two arrows. The arrows are for pointers; left and right press them too. */
export function Stepper({ label, canLower, canRaise, onStep, children }: StepperProps) {
  const arrow = (step: -1 | 1, isEnabled: boolean) => (
    <button
      type="button"
      class="step"
      tabIndex={-1}
      data-step={step < 0 ? 'left' : 'right'}
      aria-label={`${step < 0 ? 'Lower' : 'Raise'} ${label}`}
      aria-disabled={!isEnabled}
      onClick={() => isEnabled && onStep(step)}
    >
      <Icon of={step < 0 ? faChevronLeft : faChevronRight} />
    </button>
  );
  return (
    <span class="stepper" data-repeats>
      {arrow(-1, canLower)}
      <span class="stepper-value">{children}</span>
      {arrow(1, canRaise)}
    </span>
  );
}
