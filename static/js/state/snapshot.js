// The models that one moment of a run shows.

import { createModel, toOwnUnits } from "./model.js";

/** @import { Step } from "./engine.js" */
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
export function modelAt({ run, frame }, iteration) {
  const k = Math.min(iteration, run.weights.length - 1);
  return createModel(frame, run.weights[k], run.trained?.[k]);
}

/** The line that the rule updates, before and after a step. @param {Trained} trained @param {Step} step
 * @returns {[Model, Model]} */
export function modelsAround({ run, frame }, step) {
  /** @param {"before" | "after"} side */
  const model = (side) => {
    const trained = step.training?.[side];
    return createModel(
      frame,
      run.wandering && trained ? toOwnUnits(frame, trained) : step[side],
      trained,
    );
  };
  return [model("before"), model("after")];
}

/** @param {Trained} trained @param {Step} step */
const reportedAfter = ({ frame }, step) => createModel(frame, step.after, step.training?.reported);

/** @param {Moment} moment @returns {Snapshot} */
export function snapshotOf({ result, iteration, step, pinnedStep, atEnd }) {
  const { run, frame } = result;
  const last = run.weights.length - 1;
  if (!step) {
    const wandering = run.wandering?.[Math.min(iteration, last)];
    return {
      model: modelAt(result, iteration),
      previous: iteration > 0 && iteration <= last ? modelAt(result, iteration - 1) : null,
      wandering: wandering && createModel(frame, wandering),
      pinned: result.pinned && modelAt(result.pinned, iteration),
    };
  }
  /** The average goes on moving after the last update, so the slider's end shows the run's end.
   * @param {Trained} trained @param {Step | null} at null once that run is over */
  const reported = (trained, at) =>
    at && !atEnd ? reportedAfter(trained, at) : modelAt(trained, last);
  const [before, after] = modelsAround(result, step);
  return {
    model: reported(result, step),
    previous: step.updated ? before : null,
    wandering: run.wandering && after,
    update: step.updated ? [before, after] : null,
    pinned: result.pinned && reported(result.pinned, pinnedStep),
  };
}
