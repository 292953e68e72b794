// A model's boundary and weights, written out.

import { FEATURES } from "../model/features";
import { isLine } from "../model/geometry";
import type { Model } from "../model/model";
import { colourName } from "./colours";
import { equalsSign, shown, subscript, weightName } from "./numbers";

/** What each weight but b multiplies. */
export const inputSymbols = ({ frame, sizes }: Model) =>
  frame.settings.features?.map((name) => FEATURES[name].symbol) ??
  Array.from({ length: sizes[0] }, (_, j) => `x${subscript(j + 1)}`);

/** @param terms each coefficient with its symbol */
const polynomial = (terms: [number, string][]) =>
  terms
    .map(([value, symbol], i) => {
      const sign = value < 0 ? (i ? " − " : "−") : i ? " + " : "";
      const times = symbol.includes("+") ? `(${symbol})` : symbol.replace("sin", "·sin");
      return `${sign}${shown(Math.abs(value))}${times}`;
    })
    .join("");

/** w·x + b = 0, with this model's numbers. */
export function weightForm(model: Model) {
  const [b, ...w] = model.weights;
  const symbols = [...inputSymbols(model), ""];
  return `${polynomial([...w, b].map((weight, j) => [weight, symbols[j]]))} = 0`;
}

export function slopeForm([b, w1, w2]: number[]): string {
  if (w2 === 0) return `x₁ ${equalsSign([b / w1])} ${shown(-b / w1)}`;
  const terms: [number, string][] = [
    [-w1 / w2, "x₁"],
    [-b / w2, ""],
  ];
  const right = polynomial(terms.filter(([value]) => value !== 0)).replace(/^(−?)1x/, "$1x");
  return `x₂ ${equalsSign([w1 / w2, b / w2])} ${right || "0"}`;
}

/** The sentence for weights that draw no line, or null if they do. */
export function withoutLine(model: Model) {
  if (!model.line || isLine(model.line)) return null;
  const everywhere = model.says({ x: 0, y: 0 });
  if (everywhere === null) return "No line: every sum is a tie.";
  return `No line: the whole board is ${colourName(everywhere)}.`;
}

export function weightList({ weights }: Model) {
  const [b, ...w] = weights.map((weight, j) => [weightName(j), shown(weight)]);
  return [...w, b, ["θ = −b", shown(-weights[0])]];
}
