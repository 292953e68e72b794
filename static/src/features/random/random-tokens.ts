// Add random.

import { ask } from "../../browser/http";
import { type Doc, randomSeed, rowOf, same, tokenFromRow } from "../../model/doc";
import { ownTarget, setTarget } from "../../model/edits";
import type { RandomTokens } from "../../model/replies.gen";

/** Whether tokens that were asked for on one document still suit another. */
export const asksTheSame = (a: Doc, b: Doc) =>
  a.tokens === b.tokens &&
  a.target === b.target &&
  a.snap === b.snap &&
  a.settings.bias === b.settings.bias;

/**
 * Ask for new tokens. A secret line moves to suit the tokens placed by hand; the user's own stays.
 * @returns the edit; null if the user's line misses the field
 */
export async function randomTokens(doc: Doc): Promise<((doc: Doc) => Doc) | null> {
  const { tokens, target, snap, settings } = doc;
  const own = ownTarget(doc);
  const coloured = tokens.filter(({ label }) => label !== null);
  const reply = await ask<RandomTokens>("random", {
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
