import type { Failure } from '../client/ask';
import { useRequest } from '../client/use-request';
import { Alert } from './alert';

interface TroubleBarProps {
  trouble: Failure | null;
  onRetry(): Promise<void>;
}

/** It has a row of its own under the page, so it covers nothing. */
export function TroubleBar({ trouble, onRetry }: TroubleBarProps) {
  const { isBusy, send } = useRequest();
  if (!trouble) return null;
  return (
    <aside class="duel-trouble duel-panel">
      <Alert>{trouble.message}</Alert>
      <button
        type="button"
        class="duel-button"
        aria-disabled={isBusy}
        onClick={() => send(() => onRetry().then(() => null))}
      >
        Try again
      </button>
    </aside>
  );
}
