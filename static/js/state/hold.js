// Holding on to one token while the board changes around it, by Undo say.

/** @import { ReadonlySignal } from "../../vendor/signals.js" */
/** @import { Doc } from "./doc.js" */

/** @param {ReadonlySignal<Doc>} doc @param {number} index */
export function holdToken(doc, index) {
  /** A moved token is a new object, and Undo can bring back any of the old ones. */
  const versions = new Set([doc.value.tokens[index]]);
  /** −1 once it is gone. */
  const place = () => doc.value.tokens.findIndex((token) => versions.has(token));
  return {
    place,
    /** @param {(index: number) => void} change edits the token where it stands */
    edit(change) {
      const at = place();
      if (at < 0) return;
      change(at);
      versions.add(doc.value.tokens[at]);
    },
  };
}

/** @typedef {ReturnType<typeof holdToken>} Hold */
