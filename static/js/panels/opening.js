// Opening a link or a saved file over the board that is up.

import { BLANK } from "../state/doc.js";
import { FormatError } from "../state/format.js";
import { fromFragment, holdsBoard } from "../state/link.js";
import { dismiss, notify } from "./notice.js";

/** @import { Lab, Saved } from "../state/lab.js" */
/** @import { Autosave } from "./autosave.js" */

/** @param {Lab} lab @param {Autosave | null} autosave null in an embed, which keeps nothing
 * @returns {(saved: Saved) => void} opens another experiment */
export function mountOpening(lab, autosave) {
  /** @param {Saved} saved */
  function open(saved) {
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

  async function openLink() {
    const { hash, pathname, search } = location;
    if (!holdsBoard(hash)) return;
    try {
      open(await fromFragment(hash));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notify(`This link is broken. ${error.message} Your own board is as you left it.`);
    }
    // From here on, a reload should find the visitor's edits and not the link again.
    if (autosave) history.replaceState(null, "", pathname + search);
  }
  addEventListener("hashchange", openLink);
  openLink();
  return open;
}
