import { solveChallenge } from '../../../game/run/descent/bots/solver';
import { serveJobs } from '../../support/workers';
import { CHALLENGE_KINDS } from './challenges';

interface Job {
  readonly kind: string;
  readonly seed: number;
  readonly depth: number;
  readonly index: number;
}

serveJobs(({ kind, seed, depth, index }: Job) => {
  return solveChallenge(CHALLENGE_KINDS[kind](seed, depth)[index]) !== null;
});
