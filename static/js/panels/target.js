// The target line's controls, and the Data tab's snap switch.

import { computed } from "../../vendor/signals.js";
import { onClick } from "../dom.js";
import { LIMITS } from "../state/doc.js";
import { setTarget } from "../state/edits.js";
import { editable, typedNumber } from "../state/numbers.js";
import { bindCheck, bindSelect, bindText, showWhen } from "./fields.js";

/** @import { Lab } from "../state/lab.js" */

const FIRST_TARGET = [-1, -0.5, 1];
/** The slope that stands for an upright line. */
const STEEPEST = 1e6;

/** @param {Lab} lab */
export function mountTarget({ doc, store }) {
  const form = computed(() => {
    const [b, w1, w2] = doc.value.target?.weights ?? FIRST_TARGET;
    const rise = w2 || Math.abs(w1) / STEEPEST;
    return { slope: -w1 / rise, intercept: -b / rise, side: Math.sign(rise) };
  });
  /** @param {Partial<typeof form.value>} changes */
  function reshape(changes) {
    const { slope, intercept, side } = { ...form.value, ...changes };
    const weights = [-intercept * side, -slope * side, side];
    store.edit((now) => setTarget(now, { weights, shown: true, chosen: true }));
  }

  showWhen("target", () => !doc.value.names);
  showWhen("target-fields", () => doc.value.target?.shown);
  bindCheck(
    "show-target",
    () => doc.value.target?.shown ?? false,
    (shown) =>
      store.edit((now) => {
        // A line that was only glanced at leaves no trace.
        const unused = !shown && !now.target?.chosen && !now.tokens.some(({ auto }) => auto);
        const target = now.target ?? { weights: FIRST_TARGET, chosen: false };
        return {
          ...setTarget(now, unused ? null : { ...target, shown }),
          showUnseen: shown && now.showUnseen,
        };
      }),
  );
  for (const name of /** @type {const} */ (["slope", "intercept"])) {
    bindText(
      name,
      () => editable(form.value[name]),
      (text) =>
        Math.abs(typedNumber(text)) <= LIMITS.magnitude
          ? reshape({ [name]: typedNumber(text) })
          : `The ${name} must be a number, at most 1e12 in size.`,
    );
  }
  bindSelect(
    "green-side",
    () => `${form.value.side}`,
    (side) => reshape({ side: Number(side) }),
  );
  onClick("remove-target", () => store.edit((now) => setTarget(now, null)));
  bindCheck(
    "snap",
    () => doc.value.snap,
    (snap) => store.edit((now) => ({ ...now, snap })),
  );
}
