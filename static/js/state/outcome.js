// One plain account of how a run went, and what the user could do next.

import { FEATURES, newFeatures } from "./features.js";
import { counted, whole } from "./numbers.js";
import { isStepRule, mostIterations } from "./settings.js";
import { modelAt } from "./snapshot.js";

/** @import { Doc, Token } from "./doc.js" */
/** @import { Verdict } from "./engine.js" */
/** @import { Result } from "./trainer.js" */

/** @typedef {"go-on" | "lower-rate" | "standardize" | "perceptron" | "bias" | "features" | "mob"} Remedy */
/** @typedef {{sentence: string, remedies: Remedy[]}} Outcome */

/** Why these few tokens defeat every line. @param {Token[]} tokens @param {Doc["settings"]} settings */
function proof(tokens, { features, bias }) {
  const greens = tokens.filter(({ label }) => label === 1).length;
  const [lone, other] = greens === 1 ? ["green", "red"] : ["red", "green"];
  const marked = `the ${tokens.length === 1 ? "token" : `${tokens.length} tokens`} marked`;
  if (tokens.length === 2 && tokens[0].x === tokens[1].x && tokens[0].y === tokens[1].y) {
    return "No line can exist: a red and a green token share one spot.";
  }
  if (features) return `No line can exist with these features: ${marked} rule it out.`;
  if (!bias)
    return `No line can exist: without a bias it must pass through the origin, and no such line suits ${marked}.`;
  if (tokens.length < 4)
    return `No line can exist: a ${lone} token lies between two ${other} ones.`;
  if (greens === 2) return "No line can exist: the green segment crosses the red one.";
  return `No line can exist: a ${lone} token lies inside a ${other} triangle.`;
}

/** @param {Result} result @param {Verdict | null} verdict */
function success(result, verdict) {
  const { run, split, frame } = result;
  const { train } = split;
  if (train.every(({ label }) => label === train[0].label)) {
    return "With one colour there is nothing to separate. Add the other.";
  }
  const model = modelAt(result, Infinity);
  const onLine = train.filter((token) => model.cleanSum(token) === 0).length;
  if (onLine && verdict?.separable === false && !model.network) {
    return `Only because a tie counts as ${frame.settings.tie}: no line clears every token, and this one runs through ${onLine}.`;
  }
  const from = run.wrong.findLastIndex((wrong) => wrong > 0) + 1;
  if (from === 0) return "The starting weights were already right.";
  const ties = onLine
    ? ` ${counted(onLine, "token")} on the line: a tie is ${frame.settings.tie}.`
    : "";
  if (!isStepRule(frame.settings))
    return `By the end of iteration ${whole(from)}, the run has every token right.${ties}`;
  const updates = run.updates.reduce((total, count) => total + count);
  const boundary = newFeatures(frame.settings.features).length ? "boundary" : "line";
  return `The kraken finds a ${boundary} in ${counted(updates, "update")}.${ties}`;
}

/** @param {Result} result */
function whyItStopped({ run, frame }) {
  const iterations = run.wrong.length - 1;
  const left = `${whole(run.wrong[iterations])} wrong`;
  if (run.outcome === "converged") {
    const why =
      frame.settings.rule === "averaged" ? ": the average lags behind the wandering line" : "";
    return `It stops updating with ${left}${why}.`;
  }
  return `It stops at the limit of ${counted(iterations, "iteration")} with ${left}.`;
}

/** @param {Result} result @param {Verdict | null} verdict @param {Doc} doc @returns {Outcome} */
export function outcomeOf(result, verdict, doc) {
  const { run, frame, split } = result;
  const { settings } = frame;
  const last = run.wrong.length - 1;
  // A run on its way to overflow has diverged too, though the limit came first.
  const runaway = settings.rule === "adaline" && run.cost[last] > 1e3 * (run.cost[0] + 1);
  if (run.outcome === "diverged" || runaway) {
    const sentence = "Diverged: each update overshoots the last. Lower the learning rate.";
    return { sentence, remedies: ["lower-rate"] };
  }
  if (run.wrong[last] === 0) return { sentence: success(result, verdict), remedies: [] };

  const stopped = whyItStopped(result);
  const canGoOn =
    run.outcome === "limit" && last === settings.iterations && last < mostIterations(doc);
  if (settings.rule === "network") {
    const sentence = `${stopped} More iterations, more neurons or another seed may help.`;
    return { sentence, remedies: canGoOn ? ["go-on"] : [] };
  }
  if (verdict?.separable === false && verdict.witness.every((i) => split.train[i])) {
    const witness = verdict.witness.map((i) => split.train[i]);
    const oneSpot = witness.every(({ x, y }) => x === witness[0].x && y === witness[0].y);
    const featuresLeft = settings.features?.length !== Object.keys(FEATURES).length;
    /** @type {Remedy[]} */
    const ways = featuresLeft ? ["features", "mob"] : ["mob"];
    return {
      sentence: `${proof(witness, settings)} ${stopped}`,
      remedies: !settings.bias ? ["bias"] : oneSpot ? [] : ways,
    };
  }
  if (!verdict?.separable) return { sentence: stopped, remedies: [] };

  /** @type {Remedy[]} */
  const remedies = [];
  if (canGoOn && settings.rule !== "adaline") remedies.push("go-on");
  if (settings.rule !== "perceptron") remedies.push("perceptron");
  else if (!settings.standardize && (doc.names || !canGoOn)) remedies.push("standardize");
  const exists = newFeatures(settings.features).length
    ? "A boundary exists with these features, but this run has not found it."
    : "A line exists, but this run has not found it.";
  return { sentence: `${exists} ${stopped}`, remedies };
}
