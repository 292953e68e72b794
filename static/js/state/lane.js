// A lane carries one request at a time. Only the newest one waits, so replies never arrive out of
// order and requests never pile up.

import { ApiError } from "../api.js";

/** A request that has taken this long gives way to a newer one. */
const PATIENCE_MS = 250;
const RETRY_MS = 1000;

/**
 * @template T
 * @typedef {object} Job
 * @property {(signal: AbortSignal) => Promise<T>} request
 * @property {(reply: T, newest: boolean) => void} done
 * @property {(error: ApiError) => void} failed a passing failure is also tried again
 */

export function createLane() {
  /** @type {Job<any> | null} */
  let waiting = null;
  /** @type {{controller: AbortController, began: number} | null} */
  let flying = null;
  let timer = 0;

  async function launch() {
    clearTimeout(timer);
    const job = waiting;
    if (!job) return;
    const flight = { controller: new AbortController(), began: performance.now() };
    flying?.controller.abort();
    [flying, waiting] = [flight, null];
    try {
      const reply = await job.request(flight.controller.signal);
      if (flying !== flight) return;
      flying = null;
      job.done(reply, waiting === null);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (flying !== flight) return;
      flying = null;
      if (!waiting) {
        if (error.passing) [waiting, timer] = [job, setTimeout(launch, RETRY_MS)];
        return job.failed(error);
      }
    }
    launch();
  }

  return {
    /** @template T @param {Job<T>} job */
    send(job) {
      waiting = job;
      clearTimeout(timer);
      if (flying) timer = setTimeout(launch, flying.began + PATIENCE_MS - performance.now());
      else launch();
    },
    stop() {
      clearTimeout(timer);
      flying?.controller.abort();
      [flying, waiting] = [null, null];
    },
  };
}
