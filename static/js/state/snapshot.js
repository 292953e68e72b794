// The models that one moment of a run shows.

import { createModel, toOwnUnits } from "./model.js";

/** @import { Model } from "./model.js" */
/** @import { Moment } from "./timeline.js" */
/** @import { Trained } from "./trainer.js" */

/**
 * @typedef {object} Snapshot
 * @property {Model} model
 * @property {Model | null} [previous]
 * @property {Model | null} [wandering] for pocket and averaged: the line that the rule updates
 * @property {Model | null} [pinned]
 * @property {[Model, Model] | null} [update] the updated line before and after this step
 */

/** A shorter run rests on its last snapshot. @param {Trained} trained @param {number} iteration */
export const modelAt = ({ run, frame }, iteration) =>
  createModel(frame, run.weights[Math.min(iteration, run.weights.length - 1)]);

/** @param {Moment} moment @returns {Snapshot} */
export function snapshotOf({ result, iteration, step, atEnd }) {
  const { run, frame } = result;
  const last = run.weights.length - 1;
  const pinned = result.pinned && modelAt(result.pinned, iteration);
  if (!step) {
    const wandering = run.wandering?.[Math.min(iteration, last)];
    return {
      model: modelAt(result, iteration),
      previous: iteration > 0 && iteration <= last ? modelAt(result, iteration - 1) : null,
      wandering: wandering && createModel(frame, wandering),
      pinned,
    };
  }
  const wanders = run.wandering && step.training;
  const [before, after] = (
    wanders
      ? [toOwnUnits(frame, wanders.before), toOwnUnits(frame, wanders.after)]
      : [step.before, step.after]
  ).map((weights) => createModel(frame, weights));
  return {
    // The average goes on moving after the last update.
    model: atEnd ? modelAt(result, last) : createModel(frame, step.after),
    previous: step.updated ? before : null,
    wandering: wanders && after,
    update: step.updated ? [before, after] : null,
    pinned,
  };
}
