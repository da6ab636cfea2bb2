import './seed-button.css';
import { useState } from 'preact/hooks';
import { useApp } from '../../../../ui/app';

/** A seed's code, which a press copies. */
export function SeedButton({ code, class: className = '' }: { code: string; class?: string }) {
  const { report } = useApp();
  const [copied, setCopied] = useState<string | null>(null);
  return (
    <button
      type="button"
      class={`button seed-button ${className}`}
      onClick={() => navigator.clipboard.writeText(code).then(() => setCopied(code), report)}
      onBlur={() => setCopied(null)}
    >
      <small aria-live="polite">{copied === code ? 'Copied' : 'Copy seed'}</small> <b>{code}</b>
    </button>
  );
}
