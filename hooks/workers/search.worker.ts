import { jobs } from './search-jobs.ts';
import { serveInWorker } from './serve.ts';

serveInWorker(jobs);
