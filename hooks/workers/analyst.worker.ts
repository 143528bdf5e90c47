import { serveInWorker } from './serve.ts';
import { jobs } from './analyst-jobs.ts';

serveInWorker(jobs);
