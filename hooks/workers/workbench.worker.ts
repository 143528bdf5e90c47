import { serveInWorker } from './serve.ts';
import { jobs } from './workbench-jobs.ts';

serveInWorker(jobs);
