import { parentPort } from 'node:worker_threads';
import { judge, type Submission } from './verifier';

parentPort?.on('message', (submission: Submission) => parentPort?.postMessage(judge(submission)));
