// Try it yourself: weights set by hand.

import { computed, effect, untracked } from "../../vendor/signals.js";
import { byId, html, onClick, setText } from "../dom.js";
import { LIMITS } from "../state/doc.js";
import { toOwnUnits, toTrainingUnits } from "../state/model.js";
import { editable, shown, typedNumber, weightName, whole } from "../state/numbers.js";
import { weightCount } from "../state/settings.js";
import { isOpen, onEntered, showWhen } from "./fields.js";

/** @import { Lab } from "../state/lab.js" */

/** The weights on show, or a level line to begin from. @param {Lab} lab */
function firstWeights({ snapshot, settings, handFrame }) {
  const count = weightCount(settings.value);
  const shownNow = snapshot.value?.model.weights;
  if (shownNow?.length === count && shownNow.slice(1).some(Boolean)) return shownNow;
  const level = Array.from({ length: count }, (_, j) => Number(j === Math.min(2, count - 1)));
  return toOwnUnits(handFrame.value, level);
}

/** The sliders work in training units, where one range suits every weight.
 * @param {Lab} lab @param {number} j @param {() => number} reach */
function weightRow({ hand, byHand, handFrame }, j, reach) {
  const name = weightName(j);
  const slider = html("input", { type: "range", "aria-label": `Weight ${name}` });
  const field = html("input", { "aria-label": `Weight ${name}, typed`, autocomplete: "off" });
  const read = () => editable(Number((byHand.value?.weights[j] ?? 0).toPrecision(10)));
  slider.addEventListener("input", () => {
    const trained = byHand.value?.trained.with(j, slider.valueAsNumber);
    if (trained) hand.value = toOwnUnits(handFrame.value, trained);
  });
  onEntered(field, read, (text) => {
    const weight = typedNumber(text);
    if (!(Math.abs(weight) <= LIMITS.magnitude))
      return `${name} must be a number, at most 1e12 in size.`;
    hand.value = hand.value?.with(j, weight) ?? null;
  });
  const refresh = () => {
    const range = reach() * (j ? 1 : 4);
    Object.assign(slider, { min: -range, max: range, step: reach() / 100 });
    slider.value = `${byHand.value?.trained[j] ?? 0}`;
    field.value = read();
  };
  return { elements: [html("i", {}, name), slider, field], refresh };
}

/** @param {Lab} lab */
export function mountHand(lab) {
  const { hand, byHand, settings } = lab;
  const section = byId("hand", HTMLDetailsElement);
  const open = isOpen("hand");
  const active = computed(() => byHand.value !== null);
  showWhen("hand", () => settings.value.rule !== "network");
  effect(() => {
    section.open = active.value;
  });
  /** The line that unfolding offered. Folding puts it away, unless it has been moved since.
   * @type {number[] | null} */
  let offered = null;
  section.addEventListener("toggle", () => {
    if (open.value === active.value) return;
    lab.takeOver();
    if (open.value) hand.value = offered = firstWeights(lab);
    else if (hand.value === offered) hand.value = null;
  });

  const shape = computed(
    () => active.value && `${weightCount(settings.value)} ${settings.value.bias}`,
  );
  effect(() => {
    if (!shape.value) return;
    let reach = 0;
    /** A power of ten that grows to hold the weights, and never shrinks under the thumb. */
    const currentReach = () => {
      const trained = toTrainingUnits(lab.handFrame.value, hand.value ?? []);
      const largest = Math.max(...trained.map((w, j) => Math.abs(w) / (j ? 1 : 4))) || 1;
      if (largest > reach) reach = 10 ** Math.ceil(Math.log10(largest * 1.01));
      return reach;
    };
    const rows = untracked(() =>
      Array.from({ length: weightCount(settings.value) }, (_, j) =>
        weightRow(lab, j, currentReach),
      ).slice(settings.value.bias ? 0 : 1),
    );
    byId("hand-weights").replaceChildren(...rows.flatMap(({ elements }) => elements));
    return effect(() => {
      for (const row of rows) row.refresh();
    });
  });

  effect(() => {
    const [model, { train }] = [byHand.value, lab.split.value];
    const score = () =>
      `${whole(model?.countWrong(train) ?? 0)} wrong, cost ${shown(model?.cost(train) ?? 0)}`;
    setText(byId("hand-score"), model && train.length ? score() : "");
    const help = settings.value.features
      ? "Move the weights."
      : "Drag the line on the board, or move the weights.";
    setText(byId("hand-help"), help);
  });
  onClick("learn-on", () => {
    if (byHand.value) lab.learnFrom(byHand.value.weights);
    byId("learn").focus();
  });
}
