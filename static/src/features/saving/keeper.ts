// One tab's dealings with the kept boards. It never writes over what another tab has changed.

import { type Doc, newId } from "../../model/doc";
import type { Saved } from "../../model/saved";
import {
  deleteBoard,
  docText,
  type Kept,
  keptBoards,
  markLatest,
  readBoard,
  writeBoard,
} from "./library";

/** Where one of this tab's boards is kept, as the tab last saw it; and whether the tab has edited it. */
export type Slot = { key: string; revision: string; edited: boolean };

/** @param slots by document id */
export function createKeeper(slots: Record<string, Slot>) {
  const readyMade: WeakSet<Doc> = new WeakSet();

  /** @returns null once another tab has changed or deleted it */
  function keptCopy({ id }: Doc): Kept | null {
    const kept = slots[id] ? readBoard(slots[id].key) : null;
    return kept && kept.revision === slots[id].revision ? kept : null;
  }

  return {
    slots,
    keptCopy,
    /** It need not be kept once it is displaced, unless it is edited first. */
    markReadyMade(doc: Doc) {
      readyMade.add(doc);
      return doc;
    },
    /** @param kept where it was read from */
    adopt({ id }: Doc, { key, revision }: Kept) {
      slots[id] = { key, revision, edited: false };
    },
    /**
     * Returns false if there was no room. Where two tabs have edited one board, each gets its own.
     * @param touched whether more than the slider has changed
     */
    keep({ doc, ...slider }: Saved, touched: boolean) {
      const [slot, own] = [slots[doc.id] as Slot | undefined, keptCopy(doc)];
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
    /** The tab has gone on to another board. */
    leave(doc: Doc) {
      const own = keptCopy(doc);
      if (own?.spare) deleteBoard(own.key);
    },
  };
}

export type Keeper = ReturnType<typeof createKeeper>;
