import { serveInWorker } from './serve.ts';
import { jobs } from './finding-jobs.ts';

serveInWorker(jobs);
