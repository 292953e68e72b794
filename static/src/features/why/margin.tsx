// The widest margin, and the convergence theorem's bound beside the real number of updates.

import { signal } from "@preact/signals";
import type { Separable } from "../../model/replies.gen";
import { isNetwork } from "../../model/settings";
import type { Lab } from "../../run/lab";
import type { Result } from "../../run/trainer";
import { Checkbox } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { boundSentences, marginSentence } from "./bound";

const open = signal(false);

function Notes({ margin, bound, result }: Separable & { result: Result }) {
  return (
    <>
      <p id="margin-note">{marginSentence(margin, result.frame.settings)}</p>
      <p id="bound-note">{boundSentences(bound, result)}</p>
    </>
  );
}

export function Margin({ lab: { doc, store, verdict, result } }: { lab: Lab }) {
  if (!verdict.value?.separable || !result.value || isNetwork(result.value.frame.settings))
    return null;
  return (
    <Fold title="Widest margin and the bound" open={open}>
      <Checkbox
        label="Show the widest-margin line"
        checked={doc.value.showMargin}
        onChange={(showMargin) => store.edit((now) => ({ ...now, showMargin }))}
      />
      <Notes {...verdict.value} result={result.value} />
    </Fold>
  );
}
