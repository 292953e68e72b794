// What each button beside the status sentence does.

import { batch } from "../../vendor/signals.js";
import { server } from "./engine.js";
import { FEATURES, PLAIN } from "./features.js";
import { changeSettings, lendSettings, mostIterations, suitedRate } from "./settings.js";

/** @import { Settings } from "./doc.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Remedy } from "./outcome.js" */

const ALL_FEATURES = Object.keys(FEATURES);
/** Fewest first, so that the 3-D view can show the cut. */
const FEATURE_SETS = [["x1*x2"], ["x1^2+x2^2"], ["x1^2"], ["x2^2"], ["sin(x1)"], ["sin(x2)"]].map(
  (added) => [...PLAIN, ...added],
);

/** By default the changes go when this board does. @param {Lab} lab @param {Partial<Settings>} changes */
function relearn(lab, changes, apply = lendSettings) {
  batch(() => {
    lab.store.edit((doc) => apply(doc, changes));
    lab.learn();
  });
}

/** @param {Lab} lab @param {Partial<Settings>} changes @param {number} wanted */
function affordable(lab, changes, wanted) {
  const settings = { ...lab.settings.value, ...changes };
  return {
    ...changes,
    iterations: Math.min(wanted, mostIterations({ ...lab.doc.value, settings })),
  };
}

/** @param {Lab} lab */
async function separatingFeatures(lab) {
  for (const features of FEATURE_SETS) {
    const verdict = await server.verdict({ ...lab.experiment.value, features, start: "zeros" });
    if (verdict.separable) return features;
  }
  return ALL_FEATURES;
}

/** @type {Record<Remedy, {label: string, apply: (lab: Lab) => void | Promise<void>}>} */
export const REMEDIES = {
  "go-on": {
    label: "Go on",
    apply(lab) {
      const { iterations } = lab.settings.value;
      batch(() => {
        lab.change(affordable(lab, {}, Math.max(10 * iterations, 1000)));
        lab.learn({ iteration: iterations, by: "iteration", count: 0 });
      });
    },
  },
  "lower-rate": {
    label: "Lower the rate",
    apply(lab) {
      const tenth = Number((lab.settings.value.rate / 10).toPrecision(12));
      relearn(lab, { rate: Math.min(tenth, suitedRate(lab.doc.value)) }, changeSettings);
    },
  },
  standardize: {
    label: "Standardise the inputs",
    apply: (lab) => relearn(lab, { standardize: true }),
  },
  bias: {
    label: "Turn the bias on",
    apply: (lab) => relearn(lab, { bias: true }, changeSettings),
  },
  perceptron: {
    label: "Use the perceptron rule",
    apply: (lab) => relearn(lab, { rule: "perceptron", rate: 0.01 }),
  },
  features: {
    label: "Give it new features",
    async apply(lab) {
      const isStillUp = lab.watchBoard();
      const features = await separatingFeatures(lab);
      if (!isStillUp()) return;
      const { iterations, standardize } = lab.settings.value;
      // Squares dwarf the other inputs on all but the smallest boards.
      const scaled = standardize || lab.split.value.train.length > 10;
      const changes = { features, standardize: scaled, start: "random" };
      relearn(lab, affordable(lab, changes, Math.max(iterations, 1000)));
    },
  },
  mob: {
    label: "Call the mob",
    apply(lab) {
      const few = lab.split.value.train.length <= 10;
      /** @type {Partial<Settings>} */
      const mob = {
        rule: "network",
        hidden: few ? [4] : [8, 8],
        activation: "tanh",
        cost: "cross-entropy",
        rate: few ? 0.2 : 0.02,
        batch: 1,
        order: "shuffled",
        start: "random",
        features: null,
        bias: true,
        standardize: true,
      };
      relearn(lab, affordable(lab, mob, few ? 300 : 1000));
    },
  },
};
