// The Add random button.

import { effect } from "../../vendor/signals.js";
import { announce, button, onClick } from "../dom.js";
import { LIMITS } from "../state/doc.js";
import { ownTarget, setTarget, straysFrom } from "../state/edits.js";
import { counted } from "../state/numbers.js";
import { asksTheSame, randomTokens } from "../state/random.js";
import { attempt, notify } from "./notice.js";

/** @import { Board } from "../board/board.js" */
/** @import { Lab } from "../state/lab.js" */

/** @param {Lab} lab @param {Board} board */
export function mountAddRandom(lab, board) {
  function withAnotherLine() {
    lab.store.edit((doc) => setTarget(doc, null));
    attempt(addRandom);
  }

  /** @returns {Promise<void>} */
  async function addRandom() {
    const [asked, isStillUp] = [lab.doc.value, lab.watchBoard()];
    const edit = await randomTokens(asked);
    if (!isStillUp()) return;
    if (!asksTheSame(asked, lab.doc.value)) return addRandom();
    if (!edit) {
      const sentence = "Your target line leaves no room on the field for both colours.";
      return notify(sentence, { action: ["Use another line", withAnotherLine] });
    }
    const added = edit(lab.doc.value);
    if (added.tokens.length > LIMITS.tokens) return notify("The board is full.", { brief: true });
    board.rain(asked.tokens.length);
    lab.store.edit(() => added);
    announce(`Added ${counted(added.tokens.length - asked.tokens.length, "token")}.`);
    const own = ownTarget(added);
    const strays = own && straysFrom(own.weights, added.tokens).length;
    if (strays)
      notify(`Your target line stays, though it is wrong on ${counted(strays, "token")}.`, {
        brief: true,
      });
  }

  onClick("add-random", () => attempt(addRandom));
  effect(() => {
    // Random tokens fall on the field, which imported data is not drawn on.
    button("add-random").disabled = lab.doc.value.names !== null;
  });
}
