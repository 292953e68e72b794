// Add random.

import { ask } from "../api.js";
import { randomSeed, rowOf, same, tokenFromRow } from "./doc.js";
import { setTarget } from "./edits.js";

/** @import { Doc } from "./doc.js" */

/** Ask for new tokens. @param {Doc} doc @returns {Promise<(doc: Doc) => Doc>} the edit to make */
export async function randomTokens({ tokens, target, snap, settings }) {
  const coloured = tokens.filter(({ label }) => label !== null);
  /** @type {{target: number[], tokens: number[][]}} */
  const reply = await ask("random", {
    body: {
      placed: coloured.filter(({ auto }) => !auto).map(rowOf),
      coloured: coloured.filter(({ auto }) => auto).map(rowOf),
      target: target?.weights ?? null,
      snap,
      bias: settings.bias,
      seed: randomSeed(),
    },
  });
  const added = reply.tokens.map((row) => ({ ...tokenFromRow(row), auto: true }));
  return (doc) =>
    setTarget(
      { ...doc, tokens: [...doc.tokens, ...added] },
      {
        weights: reply.target,
        shown: doc.target?.shown ?? false,
        chosen: Boolean(doc.target?.chosen) && same(reply.target, target?.weights),
      },
    );
}
