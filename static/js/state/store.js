// The document with its undo history.

import { batch, computed, signal } from "../../vendor/signals.js";
import { dealt } from "./test-set.js";

/** @import { Doc } from "./doc.js" */

const REMEMBERED = 200;

/** @param {Doc} first */
export function createStore(first) {
  const doc = signal(first);
  const past = signal(/** @type {Doc[]} */ ([]));
  const future = signal(/** @type {Doc[]} */ ([]));
  /** The document as a drag began. The whole drag is one step to undo. */
  const beforeGesture = signal(/** @type {Doc | null} */ (null));

  /** @param {Doc} before */
  function remember(before) {
    past.value = [...past.value.slice(1 - REMEMBERED), before];
    future.value = [];
  }

  function finish() {
    batch(() => {
      const before = beforeGesture.value;
      if (before && before !== doc.value) remember(before);
      beforeGesture.value = null;
    });
  }

  /** @param {typeof past} from @param {typeof past} to */
  function travel(from, to) {
    batch(() => {
      finish();
      const reached = from.value.at(-1);
      if (!reached) return;
      to.value = [...to.value, doc.value];
      from.value = from.value.slice(0, -1);
      doc.value = reached;
    });
  }

  return {
    doc,
    past,
    future,
    gesturing: computed(() => beforeGesture.value !== null),
    /** @param {(doc: Doc) => Doc} change */
    edit(change) {
      const before = doc.peek();
      const after = dealt(change(before));
      if (after === before) return;
      batch(() => {
        if (!beforeGesture.peek()) remember(before);
        doc.value = after;
      });
    },
    begin() {
      beforeGesture.value ??= doc.value;
    },
    finish,
    cancel() {
      batch(() => {
        doc.value = beforeGesture.value ?? doc.value;
        beforeGesture.value = null;
      });
    },
    forget() {
      batch(() => {
        [past.value, future.value] = [[], []];
      });
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}

/** @typedef {ReturnType<typeof createStore>} Store */
