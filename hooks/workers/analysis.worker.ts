import { serveInWorker } from './serve.ts';
import { jobs } from './analysis-jobs.ts';

serveInWorker(jobs);
