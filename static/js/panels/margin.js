// The widest margin, and the convergence theorem's bound beside the real number of updates.

import { effect } from "../../vendor/signals.js";
import { byId, setText } from "../dom.js";
import { boundSentences, marginSentence } from "../state/bound.js";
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
    const [now, trained] = [verdict.value, result.value];
    if (!now?.separable || !trained) return;
    setText(byId("margin-note"), marginSentence(now.margin, trained.frame.settings));
    setText(byId("bound-note"), boundSentences(now.bound, trained));
  });
}
