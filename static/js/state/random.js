// Add random.

import { ask } from "../api.js";
import { randomSeed, rowOf, same, tokenFromRow } from "./doc.js";
import { ownTarget, setTarget } from "./edits.js";

/** @import { Doc } from "./doc.js" */

/** Whether tokens that were asked for on one document still suit another. @param {Doc} a @param {Doc} b */
export const asksTheSame = (a, b) =>
  a.tokens === b.tokens &&
  a.target === b.target &&
  a.snap === b.snap &&
  a.settings.bias === b.settings.bias;

/**
 * Ask for new tokens. A secret line moves to suit the tokens placed by hand; the user's own stays.
 * @param {Doc} doc
 * @returns {Promise<((doc: Doc) => Doc) | null>} the edit; null if the user's line misses the field
 */
export async function randomTokens(doc) {
  const { tokens, target, snap, settings } = doc;
  const own = ownTarget(doc);
  const coloured = tokens.filter(({ label }) => label !== null);
  /** @type {{target: number[], tokens: number[][]}} */
  const reply = await ask("random", {
    body: {
      placed: coloured.filter(({ auto }) => !auto && !own).map(rowOf),
      coloured: coloured.filter(({ auto }) => auto || own).map(rowOf),
      target: target?.weights ?? null,
      snap,
      bias: settings.bias,
      seed: randomSeed(),
    },
  });
  if (own && !same(reply.target, own.weights)) return null;
  const added = reply.tokens.map((row) => ({ ...tokenFromRow(row), auto: true }));
  const line = own ?? { weights: reply.target, shown: false, chosen: false };
  return (now) => setTarget({ ...now, tokens: [...now.tokens, ...added], zoomed: false }, line);
}
