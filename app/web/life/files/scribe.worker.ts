import { serveInWorker } from '../../../../hooks/workers/serve.ts';
import { jobs } from './scribe-jobs.ts';

serveInWorker(jobs);
