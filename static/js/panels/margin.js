// The widest margin, and the convergence theorem's bound beside the real number of updates.

import { effect } from "../../vendor/signals.js";
import { byId, setText } from "../dom.js";
import { counted, shown } from "../state/numbers.js";
import { isStepRule } from "../state/settings.js";
import { bindCheck, showWhen } from "./fields.js";

/** @import { Lab } from "../state/lab.js" */

/** @param {Lab} lab */
export function mountMargin({ doc, store, verdict, result, settings }) {
  showWhen("margin", () => verdict.value?.separable && settings.value.rule !== "network");
  bindCheck(
    "show-margin",
    () => doc.value.showMargin,
    (showMargin) => store.edit((now) => ({ ...now, showMargin })),
  );
  effect(() => {
    const [now, run] = [verdict.value, result.value?.run];
    if (!now?.separable || !run) return;
    const { start, features } = settings.value;
    const where = features ? ", measured among the features" : "";
    setText(
      byId("margin-note"),
      now.margin === null
        ? "With one colour, there is no margin to measure."
        : `The widest margin is ${shown(now.margin, 4)}${where}: that line’s distance to the nearest token.`,
    );

    const most = Math.floor(now.bound * (1 + 1e-9));
    const allowed = most < 1e9 ? counted(most, "update") : `${shown(most)} updates`;
    const bound = `From a zero start, the perceptron rule needs at most ${allowed}, since (R/γ)² is ${shown(now.bound)}. (R is the longest token and γ the best margin, both with the bias’s 1 as a further input.)`;
    const made = counted(
      run.updates.reduce((total, count) => total + count),
      "update",
    );
    const fromZeros = start === "zeros" || (Array.isArray(start) && !start.some(Boolean));
    const comparison = !isStepRule(settings.value)
      ? "This run uses another rule, so the bound does not apply."
      : fromZeros
        ? `This run makes ${made}.`
        : `This run makes ${made}, but it does not start from zeros, so the bound does not apply.`;
    setText(byId("bound-note"), `${bound} ${comparison}`);
  });
}
