// The embedded server's utility process. It opens no port: calls arrive as messages.

import { inspect } from 'node:util';
import type { ServerAnswer, ServerRequest } from '../game/profile/bridge';
import { sqliteDatabase } from '../server/database/sqlite';
import { createApp } from '../server/http/app';
import { type Call, requestInitOf, type ServerMessage } from './server-call';

const send = (message: ServerMessage) => process.parentPort.postMessage(message);
const log = (problem: unknown) => send({ kind: 'problem', text: inspect(problem) });
const database = sqliteDatabase(process.argv[2], { log, backsUpEveryWrite: true });
const app = createApp({ database, log, isPersonal: true });

async function answerTo(request: ServerRequest): Promise<ServerAnswer> {
  try {
    const response = await app.request(request.path, requestInitOf(request));
    return { status: response.status, body: await response.text() };
  } catch (error) {
    log(error);
    return { status: 400, body: JSON.stringify({ error: 'That request cannot be made.' }) };
  }
}

process.parentPort.on('message', async ({ data }) => {
  const { id, request }: Call = data;
  send({ kind: 'answer', id, answer: await answerTo(request) });
});
