// The Cost tab's charts of the run, its table, and pinning a run to compare with.

import { computed, effect, untracked } from "../../vendor/signals.js";
import { byId, html, onClick, setText } from "../dom.js";
import { same } from "../state/doc.js";
import { clamp } from "../state/geometry.js";
import { percent, shown, weightName, whole } from "../state/numbers.js";
import { modelAt } from "../state/snapshot.js";
import { truthOf, unseenError } from "../state/unseen.js";
import { mountChart, thinned } from "./chart.js";
import { showWhen } from "./fields.js";
import { mountSheet } from "./sheet.js";

/** @import { Settings } from "../state/doc.js" */
/** @import { Run } from "../state/engine.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Model } from "../state/model.js" */
/** @import { Result } from "../state/trainer.js" */
/** @import { Series } from "./chart.js" */

const DASHES = [[], [6, 4], [1, 4]];
const WEIGHT_COLOURS = /** @type {const} */ (["ink", "accent", "pin", "orange-ink"]);
/** Weights × tokens × snapshots that the browser will evaluate for one curve. */
const CURVE_WORK = 6e6;

/** @param {Result} result @param {Series["colour"]} colour @param {(run: Run, k: number) => number} valueAt
 * @returns {Series[]} */
function withPinned({ run, pinned }, colour, valueAt) {
  const pointsOf = (/** @type {Run} */ of) => thinned(of.wrong.length, (k) => valueAt(of, k));
  /** @type {Series[]} */
  const other = pinned
    ? [{ name: "pinned", colour: "pin", dash: [6, 4], points: pointsOf(pinned.run) }]
    : [];
  return [{ colour, points: pointsOf(run) }, ...other];
}

/** @param {Result} result @param {number} spots how many it evaluates for each snapshot
 * @param {(model: Model) => number} measure */
function sampledCurve(result, spots, measure) {
  const last = result.run.wrong.length - 1;
  const count = Math.min(
    last,
    clamp(Math.floor(CURVE_WORK / spots / result.run.weights[0].length), 20, 250),
  );
  return Array.from({ length: count + 1 }, (_, i) => {
    const k = Math.round((i * last) / (count || 1));
    return { x: k, y: measure(modelAt(result, k)) };
  });
}

/** The error on tokens that did not train, if the board has a way to tell.
 * @param {Result} result @param {number[] | undefined} target @returns {Series[]} */
function unseenSeries(result, target) {
  const { test } = result.split;
  /** @type {Series[]} */
  const series = [];
  if (target) {
    const spots = modelAt(result, 0).line ? 1 : 1080;
    const points = sampledCurve(result, spots, (model) => unseenError(model, target, 3));
    series.push({ name: "unseen", colour: "accent", dash: [1, 4], points });
  }
  if (test.length) {
    const points = sampledCurve(
      result,
      test.length,
      (model) => model.countWrong(test) / test.length,
    );
    series.push({ name: "test set", colour: "ink", dash: [3, 3], points });
  }
  return series;
}

/** @param {Lab} lab */
function mountCharts(lab) {
  const { result, moment, snapshot, timeline } = lab;
  const target = computed(() => truthOf(lab.doc.value));
  /** @param {(model: Model) => string} reading */
  const cursor = (reading) => ({
    at() {
      if (!moment.value) return null;
      const { iteration, step, result } = moment.value;
      return step ? iteration - 1 + (step.index + 1) / result.split.train.length : iteration;
    },
    reading: () => (snapshot.value ? reading(snapshot.value.model) : ""),
    /** @param {number} x */
    seek: (x) => lab.scrub(timeline.marks.value[Math.max(0, Math.round(x))] ?? Infinity),
  });
  /** @param {string} title @param {(result: Result) => Series[]} seriesOf @param {(y: number) => string} [label] */
  const plot = (title, seriesOf, label) => () =>
    result.value && { title, series: seriesOf(result.value), across: "iteration", label };

  mountChart(
    "cost-chart",
    plot("Cost", (now) => withPinned(now, "accent", (run, k) => run.cost[k])),
    cursor((model) => {
      const { step, iteration = 0, result } = moment.value ?? {};
      return shown((!step && result?.run.cost[iteration]) || model.cost(lab.split.value.train));
    }),
  );
  mountChart(
    "wrong-chart",
    plot(
      "Wrong",
      (now) => {
        const [own, ...pinned] = withPinned(
          now,
          "orange-ink",
          (run, k) => run.wrong[k] / now.split.train.length,
        );
        const unseen = unseenSeries(now, target.value);
        return [{ ...own, name: unseen.length ? "training" : "" }, ...unseen, ...pinned];
      },
      percent,
    ),
    cursor((model) => whole(model.countWrong(lab.split.value.train))),
  );
  mountChart(
    "weights-chart",
    plot("Weights", ({ run: { weights }, frame }) => {
      const many = frame.settings.rule === "network";
      return weights[0].map((_, j) => ({
        name: many ? "" : weightName(j),
        colour: many ? "accent" : WEIGHT_COLOURS[j % WEIGHT_COLOURS.length],
        dash: many ? [] : DASHES[j % DASHES.length],
        points: thinned(weights.length, (k) => weights[k][j], many ? 60 : undefined),
      }));
    }),
    cursor(() => ""),
  );
}

/** @param {Lab} lab */
function mountTable({ result, moment }) {
  const iteration = computed(() => moment.value?.iteration ?? 0);
  const count = () => result.value?.run.wrong.length ?? 0;
  const sheet = mountSheet(byId("run-table"), count, (k, row) => {
    const cells = Array.from({ length: 5 }, () => html("span", { role: "cell" }));
    row.append(...cells);
    return () => {
      if (!result.value) return;
      const { run, frame } = result.value;
      const during = k ? [shown(frame.settings.rate), whole(run.updates[k])] : ["", ""];
      const texts = [whole(k), ...during, whole(run.wrong[k]), shown(run.cost[k])];
      for (const [i, cell] of cells.entries()) setText(cell, texts[i]);
      row.classList.toggle("current", k === iteration.value);
    };
  });
  effect(() => {
    const k = iteration.value;
    if (sheet.showing.value) untracked(() => sheet.reveal(k));
  });
}

/** @type {Partial<Record<keyof Settings, string>>} */
const SETTING_NAMES = {
  iterations: "iteration limit",
  stop_early: "early stop",
  standardize: "standardising",
  batch: "batch of",
  hidden: "hidden layers of",
};

/** @param {Settings} pinned @param {Settings} settings */
function differences(pinned, settings) {
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(settings));
  /** @param {unknown} value */
  const text = (value) =>
    typeof value === "boolean" ? (value ? "on" : "off") : [value ?? "off"].flat().join(", ");
  return names
    .filter((name) => !same(pinned[name], settings[name]))
    .map(
      (name) =>
        `${SETTING_NAMES[name] ?? name} ${text(pinned[name])} (now ${text(settings[name])})`,
    );
}

/** @param {Lab} lab */
function mountPin({ doc, store }) {
  onClick("pin", () => store.edit((now) => ({ ...now, pinned: now.pinned ? null : now.settings })));
  effect(() => {
    const { pinned, settings } = doc.value;
    const changed = pinned && differences(pinned, settings).join("; ");
    const note = changed ? `Pinned: ${changed}.` : "Now change a setting, and compare.";
    setText(byId("pin"), pinned ? "Unpin" : "Pin this run");
    setText(byId("pin-note"), pinned ? note : "To compare it with another.");
  });
}

/** @param {Lab} lab */
export function mountCost(lab) {
  // A refused pinned run must leave Unpin within reach.
  const charted = () => lab.result.value || lab.doc.value.pinned;
  showWhen("cost-empty", () => !charted());
  showWhen("cost-body", charted);
  showWhen("cost-more", charted);
  mountCharts(lab);
  mountTable(lab);
  mountPin(lab);
}
