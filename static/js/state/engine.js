// What the server computes for a board, and the shapes of its replies.

import { ask } from "../api.js";

/** @import { Settings } from "./doc.js" */
/** @typedef {Settings & {tokens: number[][]}} Experiment */

/**
 * @typedef {object} Run
 * @property {"converged" | "limit" | "diverged"} outcome
 * @property {number[][]} weights
 * @property {number[]} updates
 * @property {number[]} wrong
 * @property {number[]} cost
 * @property {number[][]} [trained] with `scaling`: the weights in training units
 * @property {number[][]} [wandering]
 * @property {import("./model.js").Scaling} [scaling]
 */

/**
 * @typedef {object} Step
 * @property {number} token
 * @property {number} index
 * @property {boolean} updated
 * @property {number} updates
 * @property {number[]} before
 * @property {number[]} after
 * @property {{inputs: number[], before: number[], after: number[], reported: number[]}} [training]
 * @property {number[]} [batch]
 * @property {number[]} [gradient]
 * @property {number[][]} [values]
 * @property {number[][]} [slopes]
 */

/**
 * @typedef {{separable: true, weights: number[], margin: number | null, bound: number}
 *   | {separable: false, witness: number[]}} Verdict
 */

/**
 * @typedef {object} Engine a replay has only `train`, which gives its recording
 * @property {(experiment: Experiment, signal?: AbortSignal) => Promise<Run>} train
 * @property {(experiment: Experiment, signal?: AbortSignal) => Promise<Verdict>} [verdict]
 * @property {(request: object, signal?: AbortSignal) => Promise<{steps: Step[]}>} [steps]
 */

/** @type {Required<Engine>} */
export const server = {
  train: (body, signal) => ask("train", { body, signal }),
  verdict: (body, signal) => ask("verdict", { body, signal }),
  steps: (body, signal) => ask("steps", { body, signal }),
};
