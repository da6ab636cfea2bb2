import { faArrowRight } from '@fortawesome/free-solid-svg-icons/faArrowRight';
import type { ButtonHTMLAttributes } from 'preact';
import { Icon } from '../../../../ui/icon';

export function WayOn({ children, ...button }: ButtonHTMLAttributes<HTMLButtonElement>) {
  return (
    <button {...button} type="button" class="way-on">
      {children} <Icon of={faArrowRight} />
    </button>
  );
}
