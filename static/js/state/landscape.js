// The cost, or the count of wrong tokens, over two of a single neuron's weights.

import { colourName } from "./doc.js";
import { clamp } from "./geometry.js";
import { costFunction, isTie } from "./model.js";

/** @import { Settings, Token } from "./doc.js" */
/** @import { Model } from "./model.js" */

/** Beyond this many, an even sample of the tokens stands for them all. */
export const MOST_TOKENS = 400;

/** A token's inputs in training units, times its target of ±1: dotted with weights, its lead.
 * @typedef {{inputs: number[], tieIsWrong: boolean}} Signed */

/** @param {Model} model @param {Token[]} tokens @returns {Signed[]} */
export function signedInputs(model, tokens) {
  const count = Math.min(tokens.length, MOST_TOKENS);
  return Array.from({ length: count }, (_, i) => {
    const token = tokens[Math.floor((i * tokens.length) / count)];
    model.sum(token);
    const inputs = [...model.values[0]].map((value) => (token.label ? value : -value));
    return { inputs, tieIsWrong: model.frame.settings.tie !== colourName(token.label) };
  });
}

const TABLE_REACH = 64;
const TABLE_STEPS = 64;
/** @type {WeakMap<Settings, Float64Array>} */
const tables = new WeakMap();

/** The cost at evenly spaced leads. Reading between them is several times faster than exp and log,
 * and good to four decimals. @param {Settings} settings */
function costTable(settings) {
  const costOf = costFunction(settings);
  const length = 2 * TABLE_REACH * TABLE_STEPS + 1;
  const table =
    tables.get(settings) ??
    Float64Array.from({ length }, (_, i) => costOf(i / TABLE_STEPS - TABLE_REACH));
  tables.set(settings, table);
  return table;
}

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((total, value, j) => total + value * b[j], 0);

/**
 * @typedef {object} Row of the landscape: `count` evenly spaced weights, along one of them
 * @property {number[]} first
 * @property {number} along the weight's place
 * @property {number} stride
 * @property {Float64Array} values to fill, zero so far
 */

/** @param {Model} model @param {Signed[]} signed @param {Row} row */
export function fillCosts(model, signed, { first, along, stride, values }) {
  const costOf = costFunction(model.frame.settings);
  const table = costTable(model.frame.settings);
  for (const { inputs } of signed) {
    const [lead, rise] = [dot(first, inputs), stride * inputs[along]];
    for (let i = 0; i < values.length; i++) {
      const place = (lead + i * rise + TABLE_REACH) * TABLE_STEPS;
      const below = place | 0;
      values[i] +=
        place >= 0 && place < table.length - 1
          ? table[below] + (place - below) * (table[below + 1] - table[below])
          : costOf(lead + i * rise);
    }
  }
  for (let i = 0; i < values.length; i++) values[i] /= signed.length;
}

/** A token is wrong on one stretch of the row, so only where that ends need be found.
 * @param {Signed[]} signed @param {Row} row */
export function fillWrongCounts(signed, { first, along, stride, values }) {
  const others = first.with(along, 0);
  for (const { inputs, tieIsWrong } of signed) {
    const rest = dot(others, inputs);
    const size = others.reduce((total, weight, j) => total + Math.abs(weight * inputs[j]), 0);
    /** @param {number} i */
    const wrongAt = (i) => {
      const term = (first[along] + i * stride) * inputs[along];
      return isTie(rest + term, size + Math.abs(term)) ? tieIsWrong : rest + term < 0;
    };
    const rise = stride * inputs[along];
    const wrongAtFirst = rise ? rise > 0 : wrongAt(0);
    const nearest = rise ? Math.round(-dot(first, inputs) / rise) : values.length;
    const flips = clamp(nearest + Number(wrongAt(nearest) === wrongAtFirst), 0, values.length);
    values[0] += Number(wrongAtFirst);
    if (flips < values.length) values[flips] += wrongAtFirst ? -1 : 1;
  }
  for (let i = 1; i < values.length; i++) values[i] += values[i - 1];
}

/** The cost's steepest way down from the model's weights. @param {Model} model @param {Signed[]} signed */
export function downhill(model, signed) {
  const costOf = costFunction(model.frame.settings);
  const drops = signed.map(({ inputs }) => {
    const lead = dot(model.trained, inputs);
    return (costOf(lead - 1e-5) - costOf(lead + 1e-5)) / 2e-5 / signed.length;
  });
  return model.trained.map((_, j) =>
    signed.reduce((total, { inputs }, i) => total + drops[i] * inputs[j], 0),
  );
}
