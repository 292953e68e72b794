// The Neuron tab: the kraken or the mob at this moment, and the arithmetic that goes with it.

import { computed, effect, signal } from "../../vendor/signals.js";
import { byId, html, patch, setText } from "../dom.js";
import { arithmeticOf, read, storyOf } from "../state/arithmetic.js";
import { FEATURES, PLAIN } from "../state/features.js";
import { shown, signed, weightName, whole } from "../state/numbers.js";
import { modelsAround } from "../state/snapshot.js";
import { bindCheck, isShowing, showWhen } from "./fields.js";
import { formula } from "./formula.js";
import { drawKraken, flow } from "./kraken.js";
import { mountMob } from "./mob.js";

/** @import { Board } from "../board/board.js" */
/** @import { Reading } from "../state/arithmetic.js" */
/** @import { Lab } from "../state/lab.js" */

/** The step's own token; between steps, the one pointed at, or else one that is wrong.
 * @param {Lab} lab @returns {Reading | null} */
function readingOf({ moment, snapshot, doc, pointedAt, split }) {
  const { step, result } = moment.value ?? {};
  if (step && result) {
    const { train, places } = result.split;
    return read(modelsAround(result, step)[0], train[step.token], places[step.token] + 1, step);
  }
  const model = snapshot.value?.model;
  const { tokens } = doc.value;
  const { train, places } = split.value;
  if (!model || !train.length) return null;
  const wrong = () =>
    Math.max(
      train.findIndex((token) => model.says(token) !== token.label),
      0,
    );
  const place = pointedAt.value in tokens ? pointedAt.value : places[wrong()];
  return read(model, tokens[place], place + 1);
}

/** The weights on either side of this step, or of this iteration. @param {Lab} lab */
function weightsAround({ moment, snapshot }) {
  const step = moment.value?.step;
  if (step) return step.training ?? step;
  const { model, previous } = snapshot.value ?? {};
  return model && previous ? { before: previous.trained, after: model.trained } : null;
}

/** @param {number[]} sizes */
const networkWeightNames = (sizes) =>
  sizes.slice(1).flatMap((count, l) =>
    Array.from({ length: count * (sizes[l] + 1) }, (_, i) => {
      const [neuron, j] = [Math.floor(i / (sizes[l] + 1)), i % (sizes[l] + 1)];
      return `${l + 1}.${neuron + 1} ${weightName(j)}`;
    }),
  );

/** @param {Reading} reading @param {{before: number[], after: number[]}} weights */
function weightRows({ model }, { before, after }) {
  const { bias } = model.frame.settings;
  const names = model.network
    ? networkWeightNames(model.sizes)
    : before.map((_, j) => weightName(j));
  return names.flatMap((name, j) => {
    if (!bias && name.endsWith("b")) return [];
    const cells = [shown(before[j]), signed(after[j] - before[j]), shown(after[j])].map((text) =>
      html("td", {}, text),
    );
    return [html("tr", {}, html("th", { scope: "row" }, name), ...cells)];
  });
}

/** @param {Reading} reading @param {Lab} lab */
function noteOn({ model, step }, { snapshot, moment }) {
  const { rule, standardize } = model.frame.settings;
  const kept = snapshot.value?.model.weights.map((weight) => shown(weight)).join(", ");
  return [
    !step && "Point at any token to see its sum.",
    model.network &&
      step &&
      "Beside each neuron: its value, and below it the error that came back.",
    model.network && !step && "Point at a neuron to see it on the board.",
    standardize && "These numbers are in standardised units.",
    step && rule === "pocket" && `This is the wandering line. The pocket holds (${kept}).`,
    step &&
      rule === "averaged" &&
      (moment.value?.atEnd
        ? `This is the wandering line. By the end of the run, the average is (${kept}).`
        : `This is the wandering line. The average is (${kept}).`),
    step &&
      standardize &&
      ["pocket", "averaged"].includes(rule) &&
      "That is in the data’s own units.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Lab} lab @param {Board} board */
export function mountNeuron(lab, board) {
  const showing = isShowing(byId("neuron"));
  /** @type {Reading | null} */
  let latest = null;
  const reading = computed(() => {
    // While an edit retrains, the sum shown stays the one from before it.
    if (!latest || !lab.waiting.value) latest = showing.value ? readingOf(lab) : null;
    return latest;
  });
  const isMob = computed(() => reading.value?.model.network ?? false);
  const listsMobWeights = signal(false);
  const picture = byId("kraken", SVGSVGElement);
  const flowThroughMob = mountMob(lab, board.view, reading);

  showWhen("kraken", () => !isMob.value);
  showWhen("mob", () => isMob.value);
  showWhen("mob-weights-row", () => isMob.value);
  bindCheck(
    "mob-weights",
    () => listsMobWeights.value,
    (on) => {
      listsMobWeights.value = on;
    },
  );

  effect(() => {
    const now = reading.value;
    const { features, rule, bias } = now?.model.frame.settings ?? lab.settings.value;
    const symbols = (features ?? PLAIN).map((name) => FEATURES[name].symbol);
    if (!isMob.value)
      drawKraken(picture, symbols, rule === "network" ? "sigmoid" : rule, now, bias);

    const [lead, consequence] = now
      ? storyOf(now)
      : [
          "A perceptron is a kraken.",
          lab.settings.value.tie === "green"
            ? "Each tentacle weighs an input. If the sum is 0 or more, it says green."
            : "Each tentacle weighs an input. If the sum is above 0, it says green.",
        ];
    patch(byId("story"), [html("b", {}, lead), ` ${consequence}`]);
    patch(byId("arithmetic"), [
      ...(now ? arithmeticOf(now) : []).flatMap((line) => [
        html("dt", {}, line.name),
        html(
          "dd",
          { "data-formula": line.formula ?? "" },
          ...(line.formula ? formula(line.formula) : []),
          html(
            "span",
            { class: "muted" },
            line.words ? `${line.formula ? "\u2002" : ""}${line.words}` : "",
          ),
        ),
      ]),
    ]);

    const weights = now && (!isMob.value || listsMobWeights.value) ? weightsAround(lab) : null;
    byId("weight-table").hidden = !weights;
    const k = now && !now.step && lab.moment.value?.iteration;
    setText(byId("before"), !k ? "before" : k > 1 ? `iteration ${whole(k - 1)}` : "start");
    setText(byId("after"), k ? `iteration ${whole(k)}` : "after");
    patch(byId("weight-rows"), [...(now && weights ? weightRows(now, weights) : [])]);
    setText(byId("neuron-note"), now ? noteOn(now, lab) : "");
  });

  // The flow waits for a scrub to rest, so that it never costs a frame.
  const step = computed(() => reading.value?.step);
  effect(() => {
    const now = step.value;
    if (!now) return;
    const timer = setTimeout(
      () => (isMob.value ? flowThroughMob() : flow(picture, now.updated)),
      80,
    );
    return () => clearTimeout(timer);
  });
}
