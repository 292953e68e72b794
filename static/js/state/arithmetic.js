// The arithmetic of one token shown to a model, in the chosen textbook's notation.

import { colourName, same } from "./doc.js";
import { sigmoid } from "./model.js";
import { equalsSign, factor, shown } from "./numbers.js";
import { isStepRule } from "./settings.js";

/** @import { Settings, Token } from "./doc.js" */
/** @import { Step } from "./engine.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {object} Reading one token, forward through a model
 * @property {Model} model
 * @property {Token} token
 * @property {number} number the token's place on the board, from 1
 * @property {number[]} inputs in training units, behind the bias's constant
 * @property {number[]} weights in training units
 * @property {number} sum
 * @property {0 | 1 | null} says
 * @property {Step | null} step
 */

/** @typedef {{name: string, formula?: string, words?: string}} Line */

/** @param {Model} model @param {Token} token @param {number} number @param {Step | null} step
 * @returns {Reading} */
export function read(model, token, number, step = null) {
  const sum = model.cleanSum(token);
  const inputs = [...model.values[0]];
  return {
    model,
    token,
    number,
    inputs,
    weights: model.trained,
    sum,
    says: model.says(token),
    step,
  };
}

/** @param {Settings} settings @param {number} label */
const targetOf = (settings, label) =>
  settings.rule === "adaline" || (isStepRule(settings) && settings.formula !== "zero-one")
    ? 2 * label - 1
    : label;

/** @param {number[]} values */
const vector = (values) => `(${values.map((value) => shown(value)).join(", ")})`;

/** @param {Reading} reading @returns {Line} */
function sumLine({ model, inputs, weights, sum }) {
  if (model.network) return { name: "Sum", formula: shown(sum), words: "at the output neuron" };
  const products = inputs.slice(1).map((x, j) => `${factor(weights[j + 1])}·${factor(x)}`);
  const terms = [...(inputs[0] ? [shown(weights[0])] : []), ...products].join(" + ");
  const sign = equalsSign([...weights, ...inputs, sum]);
  return { name: "Sum", formula: `${terms} ${sign} ${shown(sum)}` };
}

/** @param {Reading} reading @param {Settings} settings @returns {Line[]} */
function stepLines({ token, sum, says, inputs, step }, settings) {
  const side = sum > 0 ? "above 0" : sum < 0 ? "below 0" : "a tie";
  const guessed = says ?? Number(token.label === 0);
  const y = targetOf(settings, guessed);
  const why = says === null ? "a tie is a mistake" : `${side}, so ${colourName(says)}`;
  const guess = { name: "Guess", formula: `y = ${shown(y)}`, words: why };
  if (token.label === null) return [guess];

  const t = targetOf(settings, token.label);
  const byLabel = settings.formula === "label";
  /** @type {Line} */
  const error = byLabel
    ? { name: "Error", formula: `t = ${shown(t)}`, words: t === y ? "no mistake" : "a mistake" }
    : { name: "Error", formula: `t − y = ${shown(t)} − ${factor(y)} = ${shown(t - y)}` };
  if (!step) return [guess, error];
  if (!step.updated) return [guess, error, { name: "Update", words: "none" }];
  const change = `${shown(settings.rate)}·${factor(byLabel ? t : t - y)}·${vector(inputs)}`;
  const rule = byLabel ? "η·t·x" : "η·(t−y)·x";
  return [guess, error, { name: "Update", formula: `${rule} = ${change}` }];
}

/** @param {Reading} reading @param {Settings} settings @returns {Line[]} */
function smoothLines({ model, token, sum, inputs, step }, settings) {
  const linear = settings.rule === "adaline";
  const y = linear ? sum : sigmoid(sum);
  const sign = equalsSign([y]);
  const output = { name: "Guess", formula: `y = ${linear ? "sum" : "σ(sum)"} ${sign} ${shown(y)}` };
  if (token.label === null) return [output];

  const t = targetOf(settings, token.label);
  const difference = `${shown(t)} − ${factor(y)} ${sign} ${shown(t - y)}`;
  const lines = [output, { name: "Error", formula: `t − y = ${difference}` }];
  if (!step) return lines;
  const rate = shown(settings.rate);
  if (!step.batch) return [...lines, { name: "Update", words: "waits for the end of the batch" }];
  if (model.network) return [...lines, { name: "Update", formula: `−η·gradient, η = ${rate}` }];
  if (step.batch.length > 1) {
    const mean = vector(step.gradient ?? []);
    const gradient = { name: "Slope", formula: mean, words: "the batch’s mean gradient" };
    return [...lines, gradient, { name: "Update", formula: `−η·gradient = −${rate}·${mean}` }];
  }
  const damped = !linear && settings.cost === "squared";
  const rule = damped ? "η·(t−y)·y·(1−y)·x" : "η·(t−y)·x";
  const factors = [rate, factor(t - y), ...(damped ? [shown(y * (1 - y))] : []), vector(inputs)];
  return [...lines, { name: "Update", formula: `${rule} ${sign} ${factors.join("·")}` }];
}

/** @param {Reading} reading @returns {Line[]} */
export function arithmeticOf(reading) {
  const { settings } = reading.model.frame;
  return [sumLine(reading), ...(isStepRule(settings) ? stepLines : smoothLines)(reading, settings)];
}

/** What happened, and what came of it. @param {Reading} reading @returns {[string, string]} */
export function storyOf({ model, token, number, says, step }) {
  const { settings } = model.frame;
  const [who, verb] = [model.network ? "the mob" : "the kraken", step ? "said" : "says"];
  const answer = says === null ? "its sum is a tie" : `${who} ${verb} ${colourName(says)}`;
  if (token.label === null) return [`Token ${number} is grey, and ${answer}.`, "It never trains."];
  const right = says === token.label;
  const lead = `Token ${number} is ${colourName(token.label)}, ${right ? "and" : "but"} ${answer}.`;
  if (!step) return [lead, ""];

  const { before, after } = step.training ?? step;
  if (isStepRule(settings)) {
    if (!step.updated) return [lead, "So nothing changes."];
    if (same(before, after)) return [lead, "But its update is too small to move the weights."];
    return [lead, `So the weights move ${token.label ? "toward" : "away from"} it.`];
  }
  if (!step.batch) return [lead, "Its gradient joins the batch."];
  if (step.batch.length > 1) {
    const batch = `Token ${number} ends a batch of ${step.batch.length}.`;
    return [
      batch,
      step.updated
        ? "The weights move down the mean of their gradients."
        : "Their mean gradient is too slight to move the weights.",
    ];
  }
  if (!step.updated) return [lead, "The slope is too slight to move the weights."];
  if (model.network) return [lead, "The error flows back, and each weight moves downhill."];
  return [
    lead,
    right ? "The weights still move, to lower its cost." : "So the weights move downhill.",
  ];
}
