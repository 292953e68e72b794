// Keeps a run and a verdict up to date with the board, once Learn has been pressed.

import { batch, computed, effect, signal, untracked } from "../../vendor/signals.js";
import { rowOf } from "./doc.js";
import { createLane } from "./lane.js";
import { splitTokens } from "./test-set.js";

/** @import { ReadonlySignal } from "../../vendor/signals.js" */
/** @import { ApiError } from "../api.js" */
/** @import { Doc, Token } from "./doc.js" */
/** @import { Engine, Experiment, Run, Verdict } from "./engine.js" */
/** @import { Frame } from "./model.js" */
/** @import { Split } from "./test-set.js" */

/** @typedef {{run: Run, frame: Frame, experiment: Experiment, split: Split}} Trained */
/** @typedef {Trained & {pinned: Trained | null}} Result */

const VERDICT_DELAY_MS = 25;

/** @param {Token[]} tokens */
const meanInputs = (tokens) =>
  tokens[0].inputs?.map(
    (_, j) => tokens.reduce((total, { inputs }) => total + (inputs?.[j] ?? 0), 0) / tokens.length,
  );

/** A verdict a moment old still serves while a token is dragged, but not once any of this changes.
 * @param {Experiment} experiment */
const questionOf = ({ tokens, features, bias, standardize }) =>
  JSON.stringify([tokens.map((row) => row[2]).join(""), features, bias, standardize]);

/** @param {ReadonlySignal<Doc>} doc @param {Engine} engine */
export function createTrainer(doc, engine) {
  const tokens = computed(() => doc.value.tokens);
  const settings = computed(() => doc.value.settings);
  const pinned = computed(() => doc.value.pinned);
  const holdOut = computed(() => doc.value.holdOut);
  const split = computed(() => splitTokens(tokens.value, holdOut.value));
  /** @type {ReadonlySignal<Experiment>} */
  const experiment = computed(() => ({ ...settings.value, tokens: split.value.train.map(rowOf) }));

  const learning = signal(false);
  const waiting = signal(false);
  const result = signal(/** @type {Result | null} */ (null));
  const problem = signal(/** @type {ApiError | null} */ (null));
  const judged = signal(/** @type {{verdict: Verdict | null, question: string} | null} */ (null));
  const question = computed(() => questionOf(experiment.value));
  const [runLane, verdictLane] = [createLane(), createLane()];

  /** @param {Result | null} newResult @param {ApiError | null} newProblem */
  function settle(newResult, newProblem, stillWaiting = false) {
    batch(() => {
      [result.value, problem.value, waiting.value] = [newResult, newProblem, stillWaiting];
    });
  }

  /** @param {Experiment} asked @param {Split} of @param {Doc["pinned"]} other */
  function retrain(asked, of, other) {
    const means = meanInputs(of.train);
    /** @param {Doc["settings"]} chosen @param {AbortSignal} abort @returns {Promise<Trained>} */
    const train = async (chosen, abort) => {
      const experiment = { ...chosen, tokens: asked.tokens };
      const run = await engine.train(experiment, abort);
      return {
        run,
        experiment,
        split: of,
        frame: { settings: chosen, scaling: run.scaling, means },
      };
    };
    const own = settings.value;
    waiting.value = true;
    runLane.send({
      request: (abort) => Promise.all([train(own, abort), other && train(other, abort)]),
      done([trained, second], newest) {
        settle({ ...trained, pinned: second }, null, !newest);
        // Asked for once the line is drawn, so that the line never waits for it.
        setTimeout(() => learning.value && judge(asked), VERDICT_DELAY_MS);
      },
      failed: (error) => settle(null, error, error.passing),
    });
  }

  /** @param {Experiment} asked */
  function judge(asked) {
    const { verdict } = engine;
    if (!verdict) return;
    verdictLane.send({
      request: (abort) => verdict(asked, abort),
      done(reply) {
        judged.value = { verdict: reply, question: questionOf(asked) };
      },
      failed() {
        judged.value = { verdict: null, question: questionOf(asked) };
      },
    });
  }

  effect(() => {
    if (learning.value && split.value.train.length) {
      const [asked, of, other] = [experiment.value, split.value, pinned.value];
      untracked(() => retrain(asked, of, other));
      return;
    }
    runLane.stop();
    verdictLane.stop();
    judged.value = null;
    settle(null, null);
  });

  return {
    split,
    experiment,
    learning,
    waiting,
    result,
    problem,

    judging: computed(() => Boolean(engine.verdict) && judged.value?.question !== question.value),
    verdict: computed(() =>
      judged.value?.question === question.value ? judged.value.verdict : null,
    ),
  };
}
