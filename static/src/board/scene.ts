// What a lab's board shows, apart from what the pointer and keyboard add.

import { computed, type ReadonlySignal } from "@preact/signals";
import { isNetwork } from "../model/settings";
import type { Lab } from "../run/lab";
import type { Scene } from "./draw";

export function sceneOf(lab: Lab, showsProof: () => boolean): ReadonlySignal<Scene> {
  const hollow = computed(() => new Set(lab.split.value.test));
  return computed(() => {
    const { tokens, names, target, showMargin, showUnseen, settings } = lab.doc.value;
    const [moment, snapshot] = [lab.moment.value, lab.snapshot.value];
    const verdict = !isNetwork(settings) && showsProof() ? lab.verdict.value : null;
    const { step, result } = moment ?? {};
    // The step's run may be an edit behind; the document has each token's latest place.
    const current = result?.split.train.length === lab.split.value.train.length;
    const { train, places } = lab.split.value;
    const batch = current && step?.batch && step.batch.length > 1 ? step.batch : null;
    const fits = verdict?.separable && verdict.weights.length === snapshot?.model.weights.length;
    return {
      tokens,
      names,
      snapshot,
      hollow: hollow.value,
      target: target?.shown || showUnseen ? target?.weights : null,
      unseen: showUnseen ? target?.weights : null,
      margin: showMargin && fits ? verdict.weights : null,
      witness: verdict?.separable === false ? verdict.witness.map((i) => train[i]) : [],
      spotlight: lab.spotlight.value,
      batch: batch?.map((i) => train[i]) ?? lab.marked.value,
      ringed:
        current && step && !batch
          ? { token: train[step.token], text: `token ${places[step.token] + 1}` }
          : null,
    };
  });
}
