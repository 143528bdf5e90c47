import { serveInWorker } from '../../../../hooks/workers/index.ts';
import { jobs } from './file-jobs.ts';

serveInWorker(jobs);
