// A worker's entry: it is sent a replay file's text, and answers with `WorkerMessage`s.

import '../../../platform/no-eval';
import { type Examination, examineReplay } from '../../../../game/run/replay/verify';

export type WorkerMessage =
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'done'; readonly examination: Examination };

const send = (message: WorkerMessage) => postMessage(message);

addEventListener('message', ({ data: text }: MessageEvent<string>) => {
  const examination = examineReplay(text, (share) => send({ kind: 'progress', share }));
  send({ kind: 'done', examination });
});
