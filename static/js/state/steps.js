// The steps of the current run, fetched a window at a time and ahead of need.

import { signal } from "../../vendor/signals.js";
import { ApiError } from "../api.js";

/** @import { Engine, Step } from "./engine.js" */
/** @import { Trained } from "./trainer.js" */
/** @typedef {{iteration: number, by: "update" | "token", count: number}} Address count is from 1 */

const WINDOW = 256;
const WINDOWS_KEPT = 400;
/** Nearest first, and further ahead than behind. */
const NEIGHBOURS = [1, -1, 2, 3, -2, 4, 5, 6];
const RETRY_MS = 1000;

/** @param {Trained} result @param {Address["by"]} by @param {number} iteration */
export const stepsIn = ({ run, split }, by, iteration) =>
  by === "token" ? split.train.length : run.updates[iteration];

/** @param {Address} address */
const windowOf = ({ count }) => Math.floor((count - 1) / WINDOW);

/** @param {Address} address */
const keyOf = (address) => `${address.by} ${address.iteration} ${windowOf(address)}`;

/** The window that lies `distance` windows on from this one, if the run has it.
 * @param {Trained} result @param {Address} from @param {number} distance @returns {Address | null} */
function neighbour(result, from, distance) {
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

/** @param {Engine} engine */
export function createSteps(engine) {
  /** @type {WeakMap<Trained, Map<string, Step[]>>} */
  const windows = new WeakMap();
  const arrivals = signal(0);
  const problem = signal(/** @type {ApiError | null} */ (null));
  /** @type {{result: Trained, addresses: Address[]} | null} */
  let wanted = null;
  let busy = false;

  async function fetchNext() {
    if (busy || !wanted || !engine.steps) return;
    const { result, addresses } = wanted;
    const known = windows.get(result) ?? new Map();
    windows.set(result, known);
    const next = addresses.find((address) => !known.has(keyOf(address)));
    if (!next) return;
    busy = true;
    try {
      const { steps } = await engine.steps({
        ...result.experiment,
        iteration: next.iteration,
        only_updates: next.by === "update",
        offset: windowOf(next) * WINDOW,
        count: WINDOW,
      });
      known.set(keyOf(next), steps);
      if (known.size > WINDOWS_KEPT) known.delete(known.keys().next().value);
      problem.value = null;
      arrivals.value++;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem.value = error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    busy = false;
    fetchNext();
  }

  return {
    problem,
    /** Null until it has arrived. @param {Trained} result @param {Address} address */
    at(result, address) {
      arrivals.value;
      return windows.get(result)?.get(keyOf(address))?.[(address.count - 1) % WINDOW] ?? null;
    },
    /** @param {Trained | null} result @param {Address[]} needed the last one's neighbours follow */
    want(result, needed) {
      const last = needed.at(-1);
      wanted = null;
      if (!result || !last) return;
      const near = NEIGHBOURS.flatMap((distance) => neighbour(result, last, distance) ?? []);
      wanted = { result, addresses: [...needed, ...near] };
      fetchNext();
    },
  };
}
