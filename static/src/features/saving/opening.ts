// Opening a link or a saved file over the board that is up.

import { BLANK } from "../../model/doc";
import { FormatError } from "../../model/format";
import { fromFragment, holdsBoard } from "../../model/link";
import type { Saved } from "../../model/saved";
import type { Lab } from "../../run/lab";
import { dismiss, notify } from "../../ui/notice";
import { faultSentence } from "../../words/format-faults";
import type { Autosave } from "./autosave";

/**
 * @param autosave null in an embed, which keeps nothing
 * @returns opens another experiment
 */
export function createOpener(lab: Lab, autosave: Autosave | null): (saved: Saved) => void {
  function open(saved: Saved) {
    const own = lab.save();
    const kept = autosave?.flush() && autosave.keptCopy(own.doc)?.spare === false;
    dismiss();
    lab.open(saved);
    if (own.doc === BLANK || !autosave) lab.store.forget();
    if (!kept) return;
    notify("Opened. The board that was here is kept under Boards.", {
      brief: true,
      action: ["Back to mine", () => lab.open(own)],
    });
  }

  function openLink() {
    const { hash, pathname, search } = location;
    if (!holdsBoard(hash)) return;
    try {
      open(fromFragment(hash));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notify(`This link is broken. ${faultSentence(error)} Your own board is as you left it.`);
    }
    // From here on, a reload should find the visitor's edits and not the link again.
    if (autosave) history.replaceState(null, "", pathname + search);
  }
  addEventListener("hashchange", openLink);
  openLink();
  return open;
}
