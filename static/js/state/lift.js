// Lifting the board by its new features, so that a curved boundary becomes a flat plane.

import { same } from "./doc.js";
import { FEATURES, newFeatures } from "./features.js";

/** @import { Point, Settings } from "./doc.js" */
/** @import { Model } from "./model.js" */

/** @typedef {{heightOf: (spot: Point) => number, plane: number[] | null}} Lift plane: [b, w1, w2, w3] */

export const TOGETHER = "together";

/** @param {Settings} settings @returns {[string, string][]} each with its label */
export function liftOptions({ features, rule }) {
  const added = newFeatures(features);
  /** @type {[string, string][]} */
  const each = added.map((name) => [name, FEATURES[name].symbol]);
  return added.length > 1 && rule !== "network"
    ? [[TOGETHER, "their weighted sum"], ...each]
    : each;
}

/** There is a plane only if the height holds every new feature, as the model weighs them.
 * @param {string} name @param {Settings} settings @param {Model} [shown] @returns {Lift} */
export function liftBy(name, { features }, shown) {
  const model =
    shown && !shown.network && same(shown.frame.settings.features, features) ? shown : null;
  const added = newFeatures(features);
  /** @param {string} feature */
  const weightOf = (feature) =>
    features?.includes(feature) ? (model?.weights[features.indexOf(feature) + 1] ?? 1) : 0;
  const flat = model && [model.weights[0], weightOf("x1"), weightOf("x2")];
  if (name === TOGETHER) {
    return {
      heightOf: ({ x, y }) =>
        added.reduce((sum, each) => sum + weightOf(each) * FEATURES[each].of(x, y), 0),
      plane: flat && [...flat, 1],
    };
  }
  return {
    heightOf: ({ x, y }) => FEATURES[name].of(x, y),
    plane: flat && added.length === 1 ? [...flat, weightOf(name)] : null,
  };
}
