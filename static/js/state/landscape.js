// The cost, or the count of wrong tokens, over two of a single neuron's weights.

import { clamp } from "./geometry.js";
import { costFunction } from "./model.js";

/** @import { Settings, Token } from "./doc.js" */
/** @import { Model } from "./model.js" */

/** Beyond this many, an even sample of the tokens stands for them all. */
export const MOST_TOKENS = 400;

/** Each token's inputs in training units, times its target of ±1: dotted with weights, its lead.
 * @param {Model} model @param {Token[]} tokens */
export function signedInputs(model, tokens) {
  const count = Math.min(tokens.length, MOST_TOKENS);
  return Array.from({ length: count }, (_, i) => {
    const token = tokens[Math.floor((i * tokens.length) / count)];
    model.sum(token);
    return [...model.values[0]].map((value) => (token.label ? value : -value));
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

/** @param {Model} model @param {number[][]} signed @param {Row} row */
export function fillCosts(model, signed, { first, along, stride, values }) {
  const costOf = costFunction(model.frame.settings);
  const table = costTable(model.frame.settings);
  for (const inputs of signed) {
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
 * @param {number[][]} signed @param {Row} row */
export function fillWrongCounts(signed, { first, along, stride, values }) {
  for (const inputs of signed) {
    const [lead, rise] = [dot(first, inputs), stride * inputs[along]];
    const flips = rise ? clamp(Math.ceil(-lead / rise), 0, values.length) : values.length;
    const wrongAtFirst = rise ? rise > 0 : lead < 0;
    values[0] += Number(wrongAtFirst);
    if (flips < values.length) values[flips] += wrongAtFirst ? -1 : 1;
  }
  for (let i = 1; i < values.length; i++) values[i] += values[i - 1];
}

/** The cost's steepest way down from the model's weights. @param {Model} model @param {number[][]} signed */
export function downhill(model, signed) {
  const costOf = costFunction(model.frame.settings);
  const drops = signed.map((inputs) => {
    const lead = dot(model.trained, inputs);
    return (costOf(lead - 1e-5) - costOf(lead + 1e-5)) / 2e-5 / signed.length;
  });
  return model.trained.map((_, j) =>
    signed.reduce((total, row, i) => total + drops[i] * row[j], 0),
  );
}
