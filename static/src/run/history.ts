import { computed, type Signal, signal } from "@preact/signals";
import type { Store } from "./store";

/** Undo and Redo. A line set by hand is outside the document, so Undo first puts it away. */
export function createHistory(store: Store, hand: Signal<number[] | null>) {
  /** The document on which the line was last moved. */
  let underHand = store.doc.peek();
  const putAway = signal<number[] | null>(null);
  hand.subscribe((weights) => {
    if (weights) [underHand, putAway.value] = [store.doc.peek(), null];
  });
  const handIsNext = () => putAway.value !== null && store.doc.value === underHand;

  return {
    canUndo: computed(() => store.past.value.length > 0 || hand.value !== null),
    canRedo: computed(() => handIsNext() || store.future.value.length > 0),
    undo() {
      if (hand.value && store.doc.value === underHand)
        [putAway.value, hand.value] = [hand.value, null];
      else store.undo();
    },
    redo() {
      if (handIsNext()) hand.value = putAway.value;
      else store.redo();
    },
  };
}
