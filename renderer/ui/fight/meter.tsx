import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useFrame } from '../hooks';

interface MeterProps {
  class: string;
  label: string;
  /** From 0 to 1. */
  read(): number;
  /** Called every frame. Without it, the level is left to CSS, as `--level`. */
  paint?(element: HTMLElement, level: number, seconds: number): void;
  children?: ComponentChildren;
}

/** Follows a number that changes every frame, so Preact is left out of it. */
export function Meter({ class: className, label, read, paint, children }: MeterProps) {
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef(Number.NaN);
  const percent = (level: number) => Math.ceil(level * 100);

  useFrame('animate', ({ seconds }) => {
    const element = root.current;
    if (!element) return;
    const level = read();
    paint?.(element, level, seconds);
    const thousandths = Math.round(level * 1000);
    if (thousandths === shown.current) return;
    shown.current = thousandths;
    if (!paint) element.style.setProperty('--level', String(thousandths / 1000));
    element.setAttribute('aria-valuenow', String(percent(level)));
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be bowed, or given a trailing bar.
    <div
      ref={root}
      class={className}
      role="meter"
      aria-label={label}
      aria-valuenow={percent(read())}
    >
      {children}
    </div>
  );
}
