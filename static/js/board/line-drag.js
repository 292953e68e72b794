// Dragging a line: by either handle to turn it, or anywhere along it to slide it.

import { between, cut, lineThrough, sumAt, unit } from "../state/geometry.js";
import { endsOf } from "./layers/lines.js";

/** @import { Point } from "../state/doc.js" */
/** @import { View } from "./view.js" */

/** @typedef {(pixel: Point) => void} Drag */
/** @typedef {{line: number[], move: (line: number[]) => void, pinned?: boolean}} Draggable pinned: at the origin */

const ALONG = [0.25, 0.75];

/** @param {View} view @param {number[]} line @returns {Point[]} */
export function handlesOf(view, line) {
  const [a, b] = cut(view.corners, line).ends;
  return b ? ALONG.map((share) => between(a, b, share)) : [];
}

/** @param {View} view @param {Draggable} draggable @param {Point} pixel @param {number} reach
 * @returns {Drag | null} */
export function grabHandle(view, { line, move, pinned }, pixel, reach) {
  const handles = handlesOf(view, line);
  const held = handles.findIndex((handle) => {
    const { x, y } = view.toPixel(handle);
    return Math.hypot(x - pixel.x, y - pixel.y) <= reach;
  });
  if (held < 0) return null;
  const pivot = pinned ? { x: 0, y: 0 } : handles[1 - held];
  const [, w1, w2] = lineThrough(pivot, handles[held]);
  // Green stays on the same hand, and the weights keep their length.
  const length = Math.sign(w1 * line[1] + w2 * line[2]) * Math.hypot(line[1], line[2]);
  return (to) => {
    const turned = unit(lineThrough(pivot, view.toBoard(to)));
    if (length && turned.every(Number.isFinite)) move(turned.map((weight) => weight * length));
  };
}

/** @param {View} view @param {Draggable} draggable @param {Point} pixel @param {number} reach
 * @returns {Drag | null} */
export function grabLine(view, { line, move, pinned }, pixel, reach) {
  const [a, b] = endsOf(view, line);
  if (pinned || !b || Math.abs(sumAt(unit(lineThrough(a, b)), pixel)) > reach) return null;
  const grabbed = sumAt(line, view.toBoard(pixel));
  return (to) => move(line.with(0, line[0] + grabbed - sumAt(line, view.toBoard(to))));
}
