// Changing a setting, and saying so if that changed another that the user had chosen.

import { same } from "../state/doc.js";
import { editable } from "../state/numbers.js";
import { suitedRate } from "../state/settings.js";
import { notify } from "./notice.js";

/** @import { Settings } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */

/** @param {Lab} lab @param {Partial<Settings>} changes */
export function changeAndSay(lab, changes) {
  const before = lab.doc.value;
  lab.change(changes);
  const [was, now] = [before.settings, lab.settings.value];
  if (!("start" in changes) && now.start === "random" && !same(was.start, now.start)) {
    const sentence = "Your start does not suit this model, so it starts from small random weights.";
    notify(sentence, { brief: true, action: ["Undo the change", lab.store.undo] });
  } else if (!("rate" in changes) && now.rate !== was.rate && was.rate !== suitedRate(before)) {
    notify(`The learning rate is now ${editable(now.rate)}, for this model.`, {
      brief: true,
      action: [`Keep ${editable(was.rate)}`, () => lab.change({ rate: was.rate })],
    });
  }
}
