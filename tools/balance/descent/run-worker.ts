import { serveJobs } from '../../support/workers';
import { playRun } from './play-run';

serveJobs(playRun);
