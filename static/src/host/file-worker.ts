// The one file's worker, which starts when this module is first imported.

import { startWorker } from "../engine/start-worker";

/** The build puts the worker's code here. */
declare const WORKER_SOURCE: string;

export const runJob = startWorker(WORKER_SOURCE);
