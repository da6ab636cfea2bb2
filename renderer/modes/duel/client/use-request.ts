import { useRef, useState } from 'preact/hooks';
import type { Failure } from './ask';

export interface Request {
  readonly isBusy: boolean;
  /** Of the latest try. */
  readonly failure: Failure | null;
  /** Does nothing while another is on its way. */
  send(task: () => Promise<Failure | null>): Promise<void>;
  forget(): void;
}

/** Something that the player asks for, which cannot be asked for twice at once. */
export function useRequest(): Request {
  // Two presses can come before the next render, so state alone would not stop the second.
  const isSending = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const send: Request['send'] = async (task) => {
    if (isSending.current) return;
    isSending.current = true;
    setBusy(true);
    setFailure(null);
    try {
      setFailure(await task());
    } finally {
      isSending.current = false;
      setBusy(false);
    }
  };
  return { isBusy, failure, send, forget: () => setFailure(null) };
}
