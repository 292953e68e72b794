// The page's side and the worker's, joined in one thread. The test hands out the slices of time.

import { beforeEach, expect, test, vi } from "vitest";
import { RequestError } from "../browser/http";
import { settingsOf, TWO_TOKENS } from "../test-support";
import { createEngine } from "./create-engine";
import { directEngine } from "./direct";
import { startWorker } from "./start-worker";

const XOR = [0, 1, 2, 3].map((n) => [n >> 1, n & 1, (n >> 1) ^ (n & 1)]);
const SHORT = { ...settingsOf({ rule: "averaged", standardize: true }), tokens: TWO_TOKENS };
const LONG = { ...settingsOf({ iterations: 100_000 }), tokens: Array(500).fill(XOR).flat() };

let [worker, engine, nextSlice] = [null, null, null];

/** Runs the worker's next slice. Returns false if the worker has nothing to do. */
async function giveSlice() {
  const slice = nextSlice;
  nextSlice = null;
  slice?.();
  await new Promise(setImmediate);
  return Boolean(slice);
}

async function slicesUntil(request) {
  let [slices, settled] = [0, false];
  Promise.allSettled([request]).then(() => {
    settled = true;
  });
  while (!settled && (await giveSlice())) slices++;
  return slices;
}

beforeEach(async () => {
  let clock = 0;
  const port1 = {};
  const wake = () => {
    nextSlice = port1.onmessage;
  };
  const standIns = {
    performance: { now: () => clock++ },
    self: {
      postMessage: (data, options) => worker.onmessage({ data: structuredClone(data, options) }),
    },
    MessageChannel: class {
      port1 = port1;
      port2 = { postMessage: wake };
    },
    Worker: class {
      constructor() {
        worker = this;
      }
      postMessage = (data) => self.onmessage({ data: structuredClone(data) });
    },
  };
  for (const [name, standIn] of Object.entries(standIns)) vi.stubGlobal(name, standIn);
  vi.resetModules();
  await import("./worker");
  nextSlice = null;
  engine = createEngine(startWorker(""));
  return () => vi.unstubAllGlobals();
});

test("a run crosses from the worker whole", async () => {
  const run = engine.train(SHORT);
  await slicesUntil(run);
  expect(await run).toEqual(await directEngine.train(SHORT));
});

test("a short run waits for no long job", async () => {
  engine.train(LONG);
  engine.trials({});
  engine.verdict({ ...LONG, tokens: Array(20).fill(LONG.tokens).flat() });
  for (let i = 0; i < 6; i++) await giveSlice();
  expect(await slicesUntil(engine.train(SHORT))).toBe(1);
});

test("cancelling stops that job, and no other", async () => {
  const controller = new AbortController();
  const long = engine.train({ ...LONG, rule: "pocket" }, controller.signal);
  await giveSlice();
  const other = engine.verdict({ ...SHORT, tokens: XOR });
  controller.abort();
  await expect(long).rejects.toThrow(RequestError);
  await slicesUntil(other);
  expect(await other).toEqual({ separable: false, witness: [0, 1, 2, 3] });
  expect(await giveSlice()).toBe(false);
});

test("a refusal arrives in words, and is not tried again", async () => {
  const run = engine.train({ ...SHORT, start: [1] });
  await slicesUntil(run);
  await expect(run).rejects.toMatchObject({
    message: "start must list 3 weights, bias first, not 1.",
    transient: false,
  });
});

test.each(["at once", "by an event"])(
  "where a worker is refused %s, the page does the jobs, even those already asked for",
  async (when) => {
    vi.unstubAllGlobals();
    vi.stubGlobal(
      "Worker",
      class {
        constructor() {
          if (when === "at once") throw new DOMException("", "SecurityError");
          setTimeout(() => this.onerror());
        }
        postMessage() {}
      },
    );
    const onPage = createEngine(startWorker(""));
    expect(await onPage.train(SHORT)).toEqual(await directEngine.train(SHORT));
    expect(await onPage.verdict({ ...SHORT, tokens: XOR })).toMatchObject({ separable: false });
  },
);
