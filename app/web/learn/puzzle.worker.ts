import { serveInWorker } from '../../../hooks/workers/index.ts';
import { jobs } from './puzzle-jobs.ts';

serveInWorker(jobs);
