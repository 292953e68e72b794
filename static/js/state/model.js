// Evaluating weights, exactly as the server judges them. The browser never trains.

import { FEATURES, newFeatures } from "./features.js";
import { isStepRule, layerSizes } from "./settings.js";

/** @import { Settings, Token } from "./doc.js" */
/** @typedef {{centre: number[], spread: number[]}} Scaling */
/** @typedef {{x: number, y: number, inputs?: number[]}} Spot */

/**
 * @typedef {object} Frame what weights need around them to mean something
 * @property {Settings} settings
 * @property {Scaling} [scaling]
 * @property {number[]} [means] for other than two inputs: the board shows the rest at their means
 */

/** Floats hold 0.1 inexactly, so a sum this small beside its terms is zero on paper. */
const TIE_TOLERANCE = 1e-13;

/** @param {number} sum @param {number} size the sum of its terms' sizes */
export const isTie = (sum, size) => Math.abs(sum) <= TIE_TOLERANCE * size;

/** @param {number} sum */
export const sigmoid = (sum) => 1 / (1 + Math.exp(-sum));

/** @type {Record<string, (sum: number) => number>} */
const ACTIVATIONS = {
  tanh: (sum) => 2 / (1 + Math.exp(-2 * sum)) - 1,
  sigmoid,
  relu: (sum) => Math.max(sum, 0),
};

/** One token's cost, from its lead: the sum times a target of ±1.
 * @param {Settings} settings @returns {(lead: number) => number} */
export function costFunction(settings) {
  if (isStepRule(settings)) return (lead) => Math.max(0, -lead);
  if (settings.rule === "adaline") return (lead) => 0.5 * (1 - lead) * (1 - lead);
  if (settings.cost === "squared") {
    return (lead) => {
      const miss = sigmoid(-lead);
      return 0.5 * miss * miss;
    };
  }
  return (lead) => Math.max(-lead, 0) + Math.log(1 + Math.exp(-Math.abs(lead)));
}

/** @param {Frame} frame @param {number[]} weights in the tokens' own units */
export function toTrainingUnits({ settings, scaling }, weights) {
  if (!scaling) return weights;
  const trained = [...weights];
  const width = scaling.centre.length + 1;
  for (let bias = 0; bias < layerSizes(settings)[1] * width; bias += width) {
    scaling.centre.forEach((centre, j) => {
      trained[bias] += weights[bias + 1 + j] * centre;
      trained[bias + 1 + j] *= scaling.spread[j];
    });
  }
  return trained;
}

/** @param {Frame} frame @param {number[]} trained a single neuron's weights in training units */
export function toOwnUnits({ scaling }, trained) {
  if (!scaling) return trained;
  const w = trained.slice(1).map((weight, j) => weight / scaling.spread[j]);
  return [w.reduce((b, weight, j) => b - weight * scaling.centre[j], trained[0]), ...w];
}

/**
 * @param {Frame} frame @param {number[]} weights in the tokens' own units
 * @param {number[]} trained the same in training units, where known: a tie may not survive converting
 */
export function createModel(frame, weights, trained = toTrainingUnits(frame, weights)) {
  const { settings, scaling, means } = frame;
  const network = settings.rule === "network";
  const w = Float64Array.from(trained);
  const sizes = layerSizes(settings, means?.length);
  const features = settings.features?.map((name) => FEATURES[name].of);
  const activate = ACTIVATIONS[settings.activation];
  /** Each layer's outputs at the latest spot, behind the bias's constant. */
  const values = sizes.map((size) => new Float64Array(size + 1).fill(Number(settings.bias)));
  const seen = values[0];

  /** @param {Spot} spot */
  function see({ x, y, inputs }) {
    for (let j = 0; j < sizes[0]; j++) {
      const plain = j === 0 ? x : j === 1 ? y : (inputs ?? means ?? [])[j];
      const value = features ? features[j](x, y) : plain;
      seen[j + 1] = scaling ? (value - scaling.centre[j]) / scaling.spread[j] : value;
    }
  }

  /** The output neuron's sum. @param {Spot} spot */
  function sum(spot) {
    see(spot);
    let at = 0;
    let total = 0;
    for (let layer = 1; layer < sizes.length; layer++) {
      const below = values[layer - 1];
      for (let neuron = 1; neuron <= sizes[layer]; neuron++) {
        total = 0;
        for (let j = 0; j < below.length; j++) total += w[at++] * below[j];
        values[layer][neuron] = layer < sizes.length - 1 ? activate(total) : total;
      }
    }
    return total;
  }

  /** The sum, with a tie as exactly 0. @param {Spot} spot */
  function cleanSum(spot) {
    const total = sum(spot);
    const below = values[values.length - 2];
    let size = 0;
    for (let j = 0, at = w.length - below.length; j < below.length; j++)
      size += Math.abs(w[at++] * below[j]);
    return isTie(total, size) ? 0 : total;
  }

  /** 1 for green, 0 for red, null for a tie that counts as a mistake. @param {Spot} spot */
  function says(spot) {
    const total = cleanSum(spot);
    if (total !== 0) return total > 0 ? 1 : 0;
    return settings.tie === "mistake" ? null : settings.tie === "green" ? 1 : 0;
  }

  /** A first-layer neuron's weights as a line on the board. @param {number} neuron */
  function lineOf(neuron) {
    if (newFeatures(settings.features).length) return null;
    const [b, ...own] = weights.slice(neuron * (sizes[0] + 1), (neuron + 1) * (sizes[0] + 1));
    const names = settings.features;
    if (names) return [b, own[names.indexOf("x1")] ?? 0, own[names.indexOf("x2")] ?? 0];
    const rest = own.reduce((total, each, j) => total + (j > 1 ? each * (means?.[j] ?? 0) : 0), 0);
    return [b + rest, own[0], own[1] ?? 0];
  }

  return {
    frame,
    weights,
    trained,
    sizes,
    values,
    network,
    givesProbability: network || settings.rule === "sigmoid",
    /** The boundary, if it is straight. */
    line: network ? null : lineOf(0),
    lineOf,
    sum,
    cleanSum,
    says,
    /** A first-layer neuron's own sum. @param {Spot} spot @param {number} neuron from 1 */
    firstSum(spot, neuron) {
      see(spot);
      return seen.reduce((total, value, j) => total + value * w[(neuron - 1) * seen.length + j], 0);
    },
    /** A neuron's output, centred on 0 where its own sum is.
     * @param {Spot} spot @param {number} layer from 1 @param {number} neuron from 1 */
    response(spot, layer, neuron) {
      const total = sum(spot);
      if (layer === sizes.length - 1) return Math.tanh(total / 2);
      const output = values[layer][neuron];
      return settings.activation === "sigmoid" ? 2 * output - 1 : Math.min(output, 1);
    },
    /** @param {Token[]} tokens */
    countWrong: (tokens) => tokens.reduce((n, token) => n + Number(says(token) !== token.label), 0),
    /** @param {Token[]} tokens */
    cost(tokens) {
      const costOf = costFunction(settings);
      const leadOf = (/** @type {Token} */ token) => cleanSum(token) * (token.label ? 1 : -1);
      return tokens.reduce((total, token) => total + costOf(leadOf(token)), 0) / tokens.length;
    },
  };
}

/** @typedef {ReturnType<typeof createModel>} Model */
