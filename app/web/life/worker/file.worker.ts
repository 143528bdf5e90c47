import { serveInWorker } from '../../../../hooks/workers/serve.ts';
import { jobs } from './file-jobs.ts';

serveInWorker(jobs);
