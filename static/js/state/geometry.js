// Lines, held as weights [b, w1, w2], and the polygons that they cut.

import { FIELD } from "./doc.js";

/** @import { Point } from "./doc.js" */

/** @param {number[]} line @param {Point} point */
export const sumAt = ([b, w1, w2], { x, y }) => b + w1 * x + w2 * y;

/** @param {number[]} line */
export const flipped = (line) => line.map((weight) => -weight);

/** @param {number[]} line */
export const isLine = ([, w1, w2]) => w1 !== 0 || w2 !== 0;

/** The same line, with w of length 1. @param {number[]} line */
export const unit = (line) => line.map((weight) => weight / Math.hypot(line[1], line[2]));

/** @param {number} left @param {number} right @param {number} bottom @param {number} top */
export const rectangle = (left, right, bottom, top) => [
  { x: left, y: bottom },
  { x: right, y: bottom },
  { x: right, y: top },
  { x: left, y: top },
];

export const FIELD_CORNERS = rectangle(-FIELD.x, FIELD.x, -FIELD.y, FIELD.y);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A convex polygon's part on the line's green side, and the ends of the cut.
 * @param {Point[]} polygon @param {number[]} line */
export function cut(polygon, line) {
  const sums = polygon.map((corner) => sumAt(line, corner));
  const [green, ends] = /** @type {Point[][]} */ ([[], []]);
  polygon.forEach((corner, i) => {
    const last = (i || polygon.length) - 1;
    if (sums[last] >= 0 !== sums[i] >= 0) {
      const crossing = between(corner, polygon[last], sums[i] / (sums[i] - sums[last]));
      green.push(crossing);
      ends.push(crossing);
    }
    if (sums[i] >= 0) green.push(corner);
  });
  return { green, ends };
}

/** @param {Point[]} polygon */
export function area(polygon) {
  const twice = polygon.reduce((total, a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    return total + a.x * b.y - b.x * a.y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** The parts of the field that two lines colour differently. @param {number[]} a @param {number[]} b */
export const wedges = (a, b) => [
  cut(cut(FIELD_CORNERS, a).green, flipped(b)).green,
  cut(cut(FIELD_CORNERS, flipped(a)).green, b).green,
];

/** Green is on the left, walking from a to b. @param {Point} a @param {Point} b */
export function lineThrough(a, b) {
  const [w1, w2] = [a.y - b.y, b.x - a.x];
  return [-(w1 * a.x + w2 * a.y), w1, w2];
}

/** @param {number[]} values @returns {[number, number]} the least and the greatest */
export function extent(values) {
  let [least, greatest] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return [least, greatest];
}

/** @param {number} value @param {number} least @param {number} greatest */
export const clamp = (value, least, greatest) => Math.min(Math.max(value, least), greatest);
