import { serveInWorker } from './serve.ts';
import { jobs } from './stepper-jobs.ts';

serveInWorker(jobs);
