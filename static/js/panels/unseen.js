// Unseen tokens: the disagreement with the target line, a test set, and a thousand runs.

import { effect, signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { byId, onClick, setText } from "../dom.js";
import { randomSeed } from "../state/doc.js";
import { straysFrom } from "../state/edits.js";
import { counted, percent, whole } from "../state/numbers.js";
import { holdBack } from "../state/test-set.js";
import { truthOf, unseenError } from "../state/unseen.js";
import { mountChart } from "./chart.js";
import { bindCheck, bindSelect, isOpen, showWhen } from "./fields.js";
import { attempt } from "./notice.js";

/** @import { Lab } from "../state/lab.js" */
/** @import { Plot } from "./chart.js" */
/** @typedef {{tokens: number, updates: number[], unseen_error: number[], unfinished: number}} Trials */

/** @param {Lab} lab */
function sentence({ doc, snapshot, split }) {
  const [target, model, { train, test }] = [truthOf(doc.value), snapshot.value?.model, split.value];
  if (!model)
    return "No wrong tokens on the board promises nothing about unseen ones. Press Learn.";
  const sentences = [];
  if (target) {
    const share = `${model.line ? "" : "about "}${percent(unseenError(model, target))}`;
    const strays = straysFrom(target, train);
    sentences.push(
      doc.value.target?.shown || doc.value.showUnseen
        ? `It disagrees with the target line on ${share} of the field.`
        : `A hidden target line coloured the random tokens. It disagrees with that line on ${share} of the field.`,
      "That is its chance of being wrong at a spot picked anywhere on the field. Add random keeps clear of the target line, so its tokens can be easier.",
      strays.length
        ? `The target line itself is wrong on ${counted(strays.length, "token")} here.`
        : "",
    );
  }
  if (test.length) {
    const wrong = model.countWrong(test);
    sentences.push(
      `${whole(wrong)} of the ${counted(test.length, "hollow token")} wrong (${percent(wrong / test.length)}).`,
    );
  }
  return (
    sentences.filter(Boolean).join(" ") || "Tokens held back are drawn hollow, and never train."
  );
}

/** @param {Trials[]} groups @param {"updates" | "unseen_error"} field @param {string} title @returns {Plot} */
function spreadPlot(groups, field, title) {
  /** @param {number} share */
  const quantile = (share) =>
    groups.map((group) => ({
      x: Math.log(group.tokens),
      y: group[field].toSorted((a, b) => a - b)[Math.round(share * (group[field].length - 1))],
    }));
  return {
    title,
    across: "tokens",
    label: field === "updates" ? whole : percent,
    xTicks: groups.map(({ tokens }) => [Math.log(tokens), `${tokens}`]),
    series: [
      {
        colour: "accent",
        points: quantile(0.5),
        spread: [...quantile(0.1), ...quantile(0.9).reverse()],
      },
    ],
  };
}

function mountTrials() {
  const groups = signal(/** @type {Trials[] | null} */ (null));
  let running = false;
  onClick("run-trials", async () => {
    if (running) return;
    running = true;
    setText(byId("run-trials"), "Running…");
    await attempt(async () => {
      groups.value = await ask("trials", { body: { seed: randomSeed() } });
      byId("trials").scrollIntoView({ block: "nearest" });
    });
    setText(byId("run-trials"), "Run it 1,000 times");
    running = false;
  });
  showWhen("trials", () => groups.value);
  mountChart(
    "trial-updates",
    () => groups.value && spreadPlot(groups.value, "updates", "Updates needed"),
  );
  mountChart(
    "trial-errors",
    () => groups.value && spreadPlot(groups.value, "unseen_error", "Unseen error"),
  );
  effect(() => {
    const all = groups.value;
    if (!all) return;
    const { points } = spreadPlot(all, "unseen_error", "").series[0];
    const unfinished = all.reduce((total, group) => total + group.unfinished, 0);
    const medians = [2, all.length - 1].map(
      (i) => `${percent(points[i].y)} with ${all[i].tokens} tokens`,
    );
    setText(
      byId("trials-note"),
      `The perceptron rule from zeros, on ${all[0].updates.length} random lines for each of ${all.length} numbers of tokens. The line is their median, and the band holds the middle 80%. ` +
        `The median unseen error is ${medians.join(", and ")}.` +
        (unfinished ? ` ${counted(unfinished, "run")} reached the iteration limit first.` : ""),
    );
  });
}

/** @param {Lab} lab */
export function mountUnseen(lab) {
  const { doc, store } = lab;
  const open = isOpen("unseen");
  showWhen("show-unseen-row", () => truthOf(doc.value));
  bindCheck(
    "show-unseen",
    () => doc.value.showUnseen,
    (showUnseen) => store.edit((now) => ({ ...now, showUnseen })),
  );
  bindSelect(
    "hold-out",
    () => `${doc.value.holdOut}`,
    (share) => store.edit((now) => holdBack(now, Number(share))),
  );
  effect(() => {
    if (open.value) setText(byId("unseen-note"), sentence(lab));
  });
  mountTrials();
}
