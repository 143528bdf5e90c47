import { serveInWorker } from '../../../hooks/workers/index.ts';
import { jobs } from './lane-jobs.ts';

serveInWorker(jobs);
