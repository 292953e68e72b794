// The test set: tokens held back from training. A token is dealt its side once, and keeps it.

/** @import { Doc, Token } from "./doc.js" */
/** @typedef {{train: Token[], test: Token[], places: number[]}} Split places: of `train` in the doc */

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** @param {Token} token */
const isUndealt = ({ label, held }) => label !== null && held === undefined;

/** Give new tokens a side, so that those held back are spread evenly through the order.
 * @param {Doc} doc @returns {Doc} */
export function dealt(doc) {
  if (!doc.holdOut || !doc.tokens.some(isUndealt)) return doc;
  let count = 0;
  const tokens = doc.tokens.map((token) => {
    count += Number(token.label !== null);
    return isUndealt(token) ? { ...token, held: (count * GOLDEN) % 1 < doc.holdOut } : token;
  });
  return { ...doc, tokens };
}

/** @param {Doc} doc @param {number} holdOut the new share */
export const holdBack = (doc, holdOut) =>
  dealt({ ...doc, holdOut, tokens: doc.tokens.map(({ held: _, ...token }) => token) });

/** @param {Token[]} tokens @param {number} holdOut @returns {Split} */
export function splitTokens(tokens, holdOut) {
  /** @type {Split} */
  const split = { train: [], test: [], places: [] };
  tokens.forEach((token, place) => {
    if (token.label === null) return;
    const held = holdOut && token.held;
    (held ? split.test : split.train).push(token);
    if (!held) split.places.push(place);
  });
  return split;
}
