import { serveInWorker } from './serve.ts';
import { jobs } from './parts-jobs.ts';

serveInWorker(jobs);
