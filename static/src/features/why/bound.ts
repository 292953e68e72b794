// The widest margin and the convergence theorem's bound, in words that fit the settings.

import type { Settings } from "../../model/declared.gen";
import { ruleOf } from "../../model/settings";
import { modelAt } from "../../run/snapshot";
import type { Trained } from "../../run/trainer";
import { counted, equalsSign, shown } from "../../words/numbers";
import { paragraph } from "../../words/text";

export function marginSentence(margin: number | null, { features, bias }: Settings) {
  if (margin === null) return "With one colour, there is no margin to measure.";
  const width = shown(margin, 4);
  return paragraph(
    bias
      ? `The widest margin is ${width}: that line’s distance to the nearest token.`
      : `Among lines through the origin, the widest margin is ${width}: that line’s distance to the nearest token.`,
    features && "It is measured among the features, not on the board.",
  );
}

/** The length of the longest token, as the rule sees it. */
function longestToken(trained: Trained) {
  const model = modelAt(trained, 0);
  return trained.split.train.reduce((longest, token) => {
    model.sum(token);
    return Math.max(longest, Math.hypot(...model.values[0]));
  }, 0);
}

function comparison({ run, frame: { settings } }: Trained) {
  if (ruleOf(settings).batches) return "This run uses another rule, so the bound does not apply.";
  const made = counted(
    run.updates.reduce((total, count) => total + count),
    "update",
  );
  return run.weights[0].some(Boolean)
    ? `This run makes ${made}, but it does not start from zeros, so the bound does not apply.`
    : `This run makes ${made}.`;
}

/** @param bound (R/γ)² */
export function boundSentences(bound: number, trained: Trained) {
  const { features, standardize, bias } = trained.frame.settings;
  const most = Math.floor(bound * (1 + 1e-9));
  const allowed = most < 1e9 ? counted(most, "update") : `${shown(most)} updates`;
  const longest = longestToken(trained);
  const [r, gamma] = [longest, longest / Math.sqrt(bound)].map(
    (value) => `${equalsSign([value])} ${shown(value)}`,
  );
  return paragraph(
    `From a zero start, the perceptron rule needs at most ${allowed}, since (R/γ)² is ${shown(bound)}.`,
    `R ${r} is the length of the longest token and γ ${gamma} the best margin, both as the rule sees them.`,
    features && "It sees the features in place of the inputs.",
    standardize && "It sees standardised values.",
    bias
      ? "It sees the bias’s 1 as a further input."
      : "With no bias, its line passes through the origin.",
    comparison(trained),
  );
}
