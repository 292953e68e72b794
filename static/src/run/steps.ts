// The steps of the current run, fetched a window at a time and ahead of need.

import { signal } from "@preact/signals";
import { RequestError } from "../browser/http";
import { retrying } from "../browser/retry";
import type { Step } from "../model/replies.gen";
import type { Engine } from "./engine";
import type { Trained } from "./trainer";

/** Count is from 1. */
export type Address = { iteration: number; by: "update" | "token"; count: number };

const WINDOW = 256;
const WINDOWS_KEPT = 400;
/** Nearest first, and further ahead than behind. */
const NEIGHBOURS = [1, -1, 2, 3, -2, 4, 5, 6];

export const stepsIn = ({ run, split }: Trained, by: Address["by"], iteration: number) =>
  by === "token" ? split.train.length : run.updates[iteration];

const windowOf = ({ count }: Address) => Math.floor((count - 1) / WINDOW);

const keyOf = (address: Address) => `${address.by} ${address.iteration} ${windowOf(address)}`;

/** The window that lies `distance` windows on from this one, if the run has it. */
function neighbour(result: Trained, from: Address, distance: number): Address | null {
  let { iteration, count } = from;
  const direction = Math.sign(distance);
  for (let left = Math.abs(distance); left > 0; left--) {
    count = (windowOf({ ...from, count }) + direction) * WINDOW + 1;
    while (count < 1 || count > stepsIn(result, from.by, iteration)) {
      iteration += direction;
      if (iteration < 1 || iteration >= result.run.updates.length) return null;
      count = direction > 0 ? 1 : stepsIn(result, from.by, iteration);
    }
  }
  return { by: from.by, iteration, count };
}

export function createSteps(engine: Engine) {
  const windows: WeakMap<Trained, Map<string, Step[]>> = new WeakMap();
  const arrivals = signal(0);
  const problem = signal<RequestError | null>(null);
  let wanted: { result: Trained; addresses: Address[] } | null = null;
  let busy = false;

  /** Returns false once nothing that is wanted is missing. */
  async function fetchNext() {
    if (!wanted) return false;
    const { result, addresses } = wanted;
    const known = windows.get(result) ?? new Map();
    windows.set(result, known);
    const next = addresses.find((address) => !known.has(keyOf(address)));
    if (!next) return false;
    const { steps } = await engine.steps({
      ...result.experiment,
      iteration: next.iteration,
      only_updates: next.by === "update",
      offset: windowOf(next) * WINDOW,
      count: WINDOW,
    });
    known.set(keyOf(next), steps);
    if (known.size > WINDOWS_KEPT) known.delete(known.keys().next().value);
    arrivals.value++;
    return true;
  }

  async function fetchAll() {
    const report = (error: RequestError | null) => {
      problem.value = error;
    };
    busy = true;
    try {
      // What is wanted can change while the last, empty look is being awaited.
      for (let looked = null; looked !== wanted; ) {
        looked = wanted;
        while (await retrying(fetchNext, report)) report(null);
      }
      report(null);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      report(error);
    }
    busy = false;
  }

  return {
    problem,
    /** Null until it has arrived. */
    at(result: Trained, address: Address) {
      arrivals.value;
      return windows.get(result)?.get(keyOf(address))?.[(address.count - 1) % WINDOW] ?? null;
    },
    /** @param needed the last one's neighbours follow */
    want(result: Trained | null, needed: Address[]) {
      const last = needed.at(-1);
      wanted = null;
      if (!result || !last) return;
      const near = NEIGHBOURS.flatMap((distance) => neighbour(result, last, distance) ?? []);
      wanted = { result, addresses: [...needed, ...near] };
      if (!busy) fetchAll();
    },
  };
}
