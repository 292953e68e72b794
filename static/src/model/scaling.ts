// Standardising: weights in the tokens' own units, and in the units that the rule trains in.

import { ROUNDING, type Settings } from "./declared.gen";
import type { Point } from "./doc";
import { featureValues } from "./features";
import type { ScalingReply } from "./replies.gen";
import { layerSizes } from "./settings";

/** What weights need around them to mean something. */
export interface Frame {
  settings: Settings;
  scaling?: ScalingReply;
  /** For other than two inputs: the board shows the rest at their means. */
  means?: number[];
}

/** Exactly 0 where only rounding keeps a value from the centre, as the server has it. */
export function standardised(value: number, centre: number, spread: number) {
  const noise = centre && ROUNDING * (Math.abs(centre) + spread);
  return Math.abs(value - centre) > noise ? (value - centre) / spread : 0;
}

/** The frame that a run on these tokens would have, for a line set by hand before any run. */
export function frameFor(settings: Settings, tokens: Point[]): Frame {
  if (!settings.standardize || !tokens.length) return { settings };
  const rows = tokens.map(({ x, y }) => featureValues(settings.features, x, y));
  const mean = (of: (row: number[]) => number) =>
    rows.reduce((total, row) => total + of(row), 0) / rows.length;
  const means = rows[0].map((_, j) => mean((row) => row[j]));
  const spread = means.map((middle, j) => {
    const deviation = Math.sqrt(mean((row) => (row[j] - middle) ** 2));
    const largest = rows.reduce((most, row) => Math.max(most, Math.abs(row[j])), 0);
    return deviation > ROUNDING * largest ? deviation : 1;
  });
  return { settings, scaling: { centre: settings.bias ? means : means.map(() => 0), spread } };
}

export function toTrainingUnits({ settings, scaling }: Frame, weights: number[]) {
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

/** For a single neuron. */
export function toOwnUnits({ scaling }: Frame, trained: number[]) {
  if (!scaling) return trained;
  const w = trained.slice(1).map((weight, j) => weight / scaling.spread[j]);
  return [w.reduce((b, weight, j) => b - weight * scaling.centre[j], trained[0]), ...w];
}
