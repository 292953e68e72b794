// The engine in a worker, so that a long run never freezes the page. Some learning platforms forbid
// workers, and there the page does the same slices of work between its frames.

import { RequestError } from "../browser/http";
import { catalogue } from "../browser/language";
import { cancelled, type RunJob } from "./create-engine";
import type { JobReply, JobRequest, Port } from "./messages";
import { serveJobs } from "./scheduler";

type Waiting = {
  message: JobRequest;
  resolve(reply: never): void;
  reject(error: RequestError): void;
};

/** @param source worker.ts, bundled as a plain script */
export function startWorker(source: string): RunJob {
  const waiting = new Map<number, Waiting>();
  let lastId = 0;
  let port: Port;

  function take(id: number) {
    const asker = waiting.get(id);
    waiting.delete(id);
    return asker;
  }

  function connect(to: Port) {
    port = to;
    port.onmessage = ({ data: answer }: MessageEvent<JobReply>) => {
      if ("reply" in answer) take(answer.id)?.resolve(answer.reply as never);
      else take(answer.id)?.reject(new RequestError(answer.status, answer.error));
    };
    for (const { message } of waiting.values()) port.postMessage(message);
  }

  function runOnMainThread() {
    const { port1, port2 } = new MessageChannel();
    serveJobs(port2);
    connect(port1);
  }

  // Some browsers refuse a worker at once, and others by an event.
  try {
    const parts = [`self.CATALOGUE = ${JSON.stringify(catalogue())};`, source];
    const worker = new Worker(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })));
    // The worker catches whatever its jobs throw, so an error means that it never started.
    worker.onerror = runOnMainThread;
    connect(worker);
  } catch {
    runOnMainThread();
  }

  return async (name, request, signal) => {
    if (signal?.aborted) throw cancelled();
    const id = ++lastId;
    const message = { id, name, request };
    function cancel() {
      port.postMessage({ id, cancel: true });
      take(id)?.reject(cancelled());
    }
    port.postMessage(message);
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise<never>((resolve, reject) =>
        waiting.set(id, { message, resolve, reject }),
      );
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  };
}
