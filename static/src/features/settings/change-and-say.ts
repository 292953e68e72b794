// Changing a setting, and saying so if that changed another that the user had chosen.

import type { Settings } from "../../model/declared.gen";
import { same } from "../../model/doc";
import { suitedRate } from "../../model/settings";
import type { Lab } from "../../run/lab";
import { notify } from "../../ui/notice";
import { editable } from "../../words/numbers";

export function changeAndSay(lab: Lab, changes: Partial<Settings>) {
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
