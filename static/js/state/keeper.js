// One tab's dealings with the kept boards. It never writes over what another tab has changed.

import { newId } from "./doc.js";
import { deleteBoard, docText, keptBoards, markLatest, readBoard, writeBoard } from "./library.js";

/** @import { Doc } from "./doc.js" */
/** @import { Saved } from "./lab.js" */
/** @import { Kept } from "./library.js" */

/** Where one of this tab's boards is kept, as the tab last saw it; and whether the tab has edited it.
 * @typedef {{key: string, revision: string, edited: boolean}} Slot */

/** @param {Record<string, Slot>} slots by document id */
export function createKeeper(slots) {
  /** @type {WeakSet<Doc>} */
  const readyMade = new WeakSet();

  /** @param {Doc} doc @returns {Kept | null} null once another tab has changed or deleted it */
  function keptCopy({ id }) {
    const kept = slots[id] ? readBoard(slots[id].key) : null;
    return kept && kept.revision === slots[id].revision ? kept : null;
  }

  return {
    slots,
    keptCopy,
    /** It need not be kept once it is displaced, unless it is edited first. @param {Doc} doc */
    markReadyMade(doc) {
      readyMade.add(doc);
      return doc;
    },
    /** @param {Doc} doc @param {Kept} kept where it was read from */
    adopt({ id }, { key, revision }) {
      slots[id] = { key, revision, edited: false };
    },
    /**
     * Returns false if there was no room. Where two tabs have edited one board, each gets its own.
     * @param {Saved} saved @param {boolean} touched whether more than the slider has changed
     */
    keep({ doc, ...slider }, touched) {
      const [slot, own] = [/** @type {Slot | undefined} */ (slots[doc.id]), keptCopy(doc)];
      const overwritten = slot?.edited && readBoard(slot.key);
      if (!own && !touched && !overwritten) return true;

      const text = docText(doc);
      const home = own ?? keptBoards().find((other) => other.doc === text);
      const spare = readyMade.has(doc) || !(doc.tokens.length || doc.title);
      const changed = { revision: newId(), edited: Date.now(), spare, doc: text, slider };
      const board =
        home?.doc === text ? { ...home, slider } : { key: home?.key ?? newId(), ...changed };
      if (!writeBoard(board)) return false;
      const edited = Boolean(slot?.edited) || board.revision !== home?.revision;
      slots[doc.id] = { key: board.key, revision: board.revision, edited };
      if (touched) markLatest(board.key);
      return true;
    },
    /** The tab has gone on to another board. @param {Doc} doc */
    leave(doc) {
      const own = keptCopy(doc);
      if (own?.spare) deleteBoard(own.key);
    },
  };
}

/** @typedef {ReturnType<typeof createKeeper>} Keeper */
