// Evaluating weights, exactly as the server judges them.

import { ACTIVATIONS, logistic, softmax } from "./activations";
import { TIE_TOLERANCE } from "./declared.gen";
import { inputsOf, type Point, type Token } from "./doc";
import {
  FEATURES,
  featuresBend,
  isPolynomial,
  modelInputsOf,
  namedFeatures,
  productsInPlace,
} from "./features";
import { kernelOf } from "./kernels";
import { largestSum, lead } from "./many-classes";
import { penalisedPlaces, penaltyCost } from "./penalty";
import { crossEntropy } from "./rules/costs";
import { type Frame, inTrainingUnits, standardised, toTrainingUnits } from "./scaling";
import {
  costFunction,
  hasBias,
  isByClass,
  isDual,
  isNetwork,
  layerSizes,
  penaltyOf,
  ruleOf,
  widthFor,
} from "./settings";

export type Spot = Point & { inputs?: number[] };

/**
 * Floats hold 0.1 inexactly, so a sum that is tiny beside its terms counts as zero, as on paper.
 */
export const isTie = (sum: number, size: number) => Math.abs(sum) <= TIE_TOLERANCE * size;

/** The training tokens as a kernel sees them. All the snapshots of a run share one frame. */
const kernelRows = new WeakMap<Frame, number[][]>();

/** Returns a function that writes a spot's inputs, in training units, behind the bias's constant. */
function inputLoader({ settings, scaling }: Frame, width: number) {
  const named = namedFeatures(settings)?.map((name) => FEATURES[name].of);
  const productsAt = isPolynomial(settings) ? productsInPlace(width, settings.degree) : null;
  return ({ x, y, inputs }: Spot, into: Float64Array) => {
    const terms = productsAt?.(x, y, inputs);
    for (let j = 0; j < into.length - 1; j++) {
      const plain = j === 0 ? x : j === 1 ? y : (inputs?.[j] ?? 0);
      const value = terms ? terms[j] : named ? named[j](x, y) : plain;
      into[j + 1] = scaling ? standardised(value, scaling.centre[j], scaling.spread[j]) : value;
    }
  };
}

/** As `inputLoader`, but input i is the kernel of the spot and training token i. */
function kernelLoader(frame: Frame, width: number, places: number[]) {
  const { settings, scaling, tokens = [] } = frame;
  const rows =
    kernelRows.get(frame) ??
    tokens.map((token) => inTrainingUnits(modelInputsOf(settings, token), scaling));
  kernelRows.set(frame, rows);
  const [load, kernel] = [inputLoader(frame, width), kernelOf(settings)];
  const loaded = new Float64Array(rows[0].length + 1);
  const x = [...rows[0]];
  return (spot: Spot, into: Float64Array) => {
    load(spot, loaded);
    for (let j = 0; j < x.length; j++) x[j] = loaded[j + 1];
    for (const i of places) into[i + 1] = kernel(rows[i], x);
  };
}

/**
 * @param weights in the tokens' own units
 * @param trained the same weights in training units, where known: a tie may not survive converting
 */
export function createModel(
  frame: Frame,
  weights: number[],
  trained = toTrainingUnits(frame, weights),
) {
  const { settings, tokens = [] } = frame;
  const [network, dual, byClass] = [isNetwork, isDual, isByClass].map((is) => is(settings));
  const w = new Float64Array(trained);
  const { classes } = settings;
  const width = dual ? inputsOf(tokens[0]).length : widthFor(settings, w.length);
  const sizes = dual ? [tokens.length, 1] : layerSizes(settings, width);
  const activate = ACTIVATIONS[settings.activation];
  /** For each layer: the bias's constant, then the outputs at the last spot evaluated. */
  const values = sizes.map((size) => new Float64Array(size + 1).fill(Number(hasBias(settings))));
  const modelInputs = values[0];
  /** What the output layer takes in, and its weights. */
  const topInputs = values[values.length - 2];
  const top = w.subarray(w.length - topInputs.length * sizes[sizes.length - 1]);
  // Most tokens have a weight of 0, and their kernels need not be worked out.
  const inUse = dual ? [...tokens.keys()].filter((i) => w[i + 1]) : [];
  const load = dual ? kernelLoader(frame, width, inUse) : inputLoader(frame, width);

  /** Evaluates each layer before this one. */
  function forward(spot: Spot, end: number) {
    load(spot, modelInputs);
    for (let layer = 1, at = 0; layer < end; layer++) {
      const below = values[layer - 1];
      for (let neuron = 1; neuron <= sizes[layer]; neuron++) {
        let total = 0;
        for (let j = 0; j < below.length; j++) total += w[at++] * below[j];
        values[layer][neuron] = layer < sizes.length - 1 ? activate(total) : total;
      }
    }
  }

  /** The sum whose sign tells two classes apart. Among more, the winner's sum. */
  function sum(spot: Spot) {
    forward(spot, sizes.length);
    const outputs = values[sizes.length - 1];
    if (classes > 2) return outputs[largestSum(top, topInputs) + 1];
    return byClass ? outputs[2] - outputs[1] : outputs[1];
  }

  /** The sum, with a tie as exactly 0. */
  function cleanSum(spot: Spot): number {
    const all = sums(spot);
    if (classes > 2) return all[largestSum(top, topInputs)];
    return byClass ? lead(top, topInputs, 1, 0) : all[0];
  }

  /** A clean sum for each class, or the one sum that tells two classes apart. */
  function sums(spot: Spot) {
    forward(spot, sizes.length - 1);
    const found: number[] = [];
    for (let at = 0; at < top.length; ) {
      let total = 0;
      let size = 0;
      for (let j = 0; j < topInputs.length; j++) {
        const term = top[at++] * topInputs[j];
        total += term;
        size += Math.abs(term);
      }
      found.push(isTie(total, size) ? 0 : total);
    }
    return found;
  }

  /**
   * The predicted class. Of two, 1 is green, 0 is red, and null is a tie that counts as a mistake.
   */
  function says(spot: Spot) {
    if (byClass) {
      forward(spot, sizes.length - 1);
      return largestSum(top, topInputs);
    }
    const total = cleanSum(spot);
    if (total !== 0) return total > 0 ? 1 : 0;
    return settings.tie === "mistake" ? null : settings.tie === "green" ? 1 : 0;
  }

  const givesProbability = ["sigmoid", "softmax"].includes(ruleOf(settings).activation);
  const costOfLead = costFunction(settings);

  function costOf(token: Token) {
    const label = token.label ?? 0;
    if (!byClass) return costOfLead(cleanSum(token) * (label ? 1 : -1));
    if (givesProbability) return crossEntropy(sums(token), label);
    const guess = says(token) ?? 0;
    return costOfLead(lead(top, topInputs, label, guess));
  }

  /** One neuron's weights as a line on the board. */
  function asLine([b, ...own]: number[]) {
    if (dual || featuresBend(settings)) return null;
    const names = namedFeatures(settings);
    if (names) return [b, own[names.indexOf("x1")] ?? 0, own[names.indexOf("x2")] ?? 0];
    return [b, own[0], own[1] ?? 0];
  }

  const weightsOf = (neuron: number) =>
    weights.slice(neuron * (sizes[0] + 1), (neuron + 1) * (sizes[0] + 1));
  const boundary = byClass ? weightsOf(1).map((green, j) => green - weights[j]) : weights;

  return {
    frame,
    weights,
    trained,
    classes,
    sizes,
    values,
    network,
    dual,
    byClass,
    width,
    givesProbability,
    /** The weights of the sum that tells two classes apart. If each has its own, green's less red's. */
    boundary,
    /** The boundary, if it is one straight line. */
    line: network || classes > 2 ? null : asLine(boundary),
    /** A first-layer neuron's line. */
    lineOf: (neuron: number) => asLine(weightsOf(neuron)),
    sum,
    cleanSum,
    sums,
    says,
    /** What the first layer takes in at a spot, in training units, with the bias's constant first. */
    inputsAt(spot: Spot) {
      (dual ? kernelLoader(frame, width, [...tokens.keys()]) : load)(spot, modelInputs);
      return [...modelInputs];
    },
    /** Each class's probability, if the model gives them. */
    probabilities(spot: Spot) {
      const all = sums(spot);
      return byClass ? softmax(all) : [logistic(-all[0]), logistic(all[0])];
    },
    /**
     * A first-layer neuron's own sum.
     * @param neuron from 1
     */
    firstSum(spot: Spot, neuron: number) {
      load(spot, modelInputs);
      return modelInputs.reduce(
        (total, value, j) => total + value * w[(neuron - 1) * modelInputs.length + j],
        0,
      );
    },
    /**
     * A neuron's output for shading, shifted to be 0 where the neuron's sum is 0. A class's own
     * output gives its probability.
     * @param layer from 1
     * @param neuron from 1
     */
    response(spot: Spot, layer: number, neuron: number) {
      const total = sum(spot);
      if (layer === sizes.length - 1)
        return byClass ? softmax(sums(spot))[neuron - 1] : Math.tanh(total / 2);
      const output = values[layer][neuron];
      return settings.activation === "sigmoid" ? 2 * output - 1 : Math.min(output, 1);
    },
    /** The least t·sum among these tokens of two classes. It is above 0 if all are clear. */
    leastLead: (some: Token[]) =>
      some.reduce(
        (least, token) => Math.min(least, cleanSum(token) * (token.label ? 1 : -1)),
        Infinity,
      ),
    countWrong: (some: Token[]) =>
      some.reduce((n, token) => n + Number(says(token) !== token.label), 0),
    /** The tokens' mean cost, and any penalty. */
    cost: (some: Token[]) =>
      some.reduce((total, token) => total + costOf(token), 0) / some.length +
      (penaltyOf(settings) && penaltyCost(settings, w, penalisedPlaces(sizes))),
  };
}

export type Model = ReturnType<typeof createModel>;
