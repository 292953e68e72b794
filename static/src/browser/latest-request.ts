// One request at a time. Only the newest one waits, so replies never arrive out of order and
// requests never pile up.

import { RequestError } from "./http";
import { retrying } from "./retry";

/** A request that has taken this long gives way to a newer one. */
const PATIENCE_MS = 250;

export interface Job<Reply> {
  request(signal: AbortSignal): Promise<Reply>;
  done(reply: Reply, newest: boolean): void;
  /** A passing failure is also tried again. */
  failed(error: RequestError): void;
}

export function createLatestRequest() {
  let waiting: Job<unknown> | null = null;
  let flying: { controller: AbortController; began: number } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function launch() {
    clearTimeout(timer);
    const job = waiting;
    if (!job) return;
    flying?.controller.abort();
    flying = { controller: new AbortController(), began: performance.now() };
    waiting = null;
    const { signal } = flying.controller;
    const failed = (error: RequestError) => waiting ?? job.failed(error);
    try {
      const reply = await retrying(() => job.request(signal), failed, signal);
      if (signal.aborted) return;
      flying = null;
      job.done(reply, waiting === null);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (signal.aborted) return;
      flying = null;
      failed(error);
    }
    launch();
  }

  return {
    send<Reply>(job: Job<Reply>) {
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
