// The one transform between the board's units and pixels.

import { same } from "../state/doc.js";
import { extent, FIELD_CORNERS, rectangle } from "../state/geometry.js";
import { roundTo } from "../state/numbers.js";

/** @import { Point } from "../state/doc.js" */
/** @typedef {{width: number, height: number, zoom: number}} Size zoom enlarges marks and type */
/** @typedef {{tokens: Point[], names?: object | null, zoomed?: boolean}} Framing */

const PADDING = 14;
const FITTED_PADDING = 44;
const EDGE = 4;
const SMALL_BOARD = 3;

/** @param {Size} size @param {Point} centre @param {Point} scale pixels per unit @param {boolean} fitted */
export function createView(size, centre, scale, fitted) {
  const { width, height } = size;
  /** @param {Point} pixel @returns {Point} */
  const toBoard = ({ x, y }) => ({
    x: centre.x + (x - width / 2) / scale.x,
    y: centre.y - (y - height / 2) / scale.y,
  });
  const [low, high] = [toBoard({ x: 0, y: height }), toBoard({ x: width, y: 0 })];
  /** @param {number} span */
  const stepFor = (span) => (fitted ? 10 ** Math.floor(Math.log10(span / 60)) : 0.1);
  const step = { x: stepFor(high.x - low.x), y: stepFor(high.y - low.y) };
  return {
    ...size,
    scale,
    fitted,
    low,
    high,
    /** What dropped tokens land on. */
    step,
    corners: rectangle(low.x, high.x, low.y, high.y),
    toBoard,
    /** @param {Point} point @returns {Point} */
    toPixel: ({ x, y }) => ({
      x: width / 2 + (x - centre.x) * scale.x,
      y: height / 2 - (y - centre.y) * scale.y,
    }),
    /** @param {Point} point @param {boolean} snap @returns {Point} */
    land: ({ x, y }, snap) => ({
      x: roundTo(x, snap ? Math.max(step.x, 1) : step.x),
      y: roundTo(y, snap ? Math.max(step.y, 1) : step.y),
    }),
  };
}

/** @typedef {ReturnType<typeof createView>} View */

/** @param {Point[]} points */
function bounds(points) {
  const [[left, right], [bottom, top]] = [
    extent(points.map((p) => p.x)),
    extent(points.map((p) => p.y)),
  ];
  return [
    { x: left, y: bottom },
    { x: right, y: top },
  ];
}

/** @param {Size} size @param {Point[]} points @param {boolean} fitted each axis to its own range */
export function viewAround(size, points, fitted, padding = fitted ? FITTED_PADDING : PADDING) {
  const [low, high] = bounds(points);
  /** @param {"x" | "y"} axis @param {number} pixels */
  const scaleOf = (axis, pixels) => {
    const span = high[axis] - low[axis] || Math.abs(low[axis]) || 1;
    return Math.max(pixels - 2 * padding * size.zoom, 1) / span;
  };
  const [x, y] = [scaleOf("x", size.width), scaleOf("y", size.height)];
  const scale = fitted ? { x, y } : { x: Math.min(x, y), y: Math.min(x, y) };
  return createView(size, { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 }, scale, fitted);
}

/** @param {View} view @param {Point[]} points */
const holds = (view, points) =>
  points
    .map(view.toPixel)
    .every(({ x, y }) => Math.min(x, y, view.width - x, view.height - y) >= EDGE * view.zoom);

/** Whether the tokens huddle in so little of the field that a closer view would help.
 * @param {Point[]} tokens */
export function isSmallBoard(tokens) {
  const [low, high] = bounds(tokens);
  return tokens.length >= 3 && Math.max(high.x - low.x, high.y - low.y) <= SMALL_BOARD;
}

/** @param {Size} size @param {Point[]} box @param {Framing} framing */
function freshView(size, box, { names, zoomed }) {
  if (box.length && names) return viewAround(size, box, true);
  if (box.length && zoomed) {
    const around = box.map(({ x, y }, i) => ({ x: x + (i ? 0.6 : -0.6), y: y + (i ? 0.6 : -0.6) }));
    return viewAround(size, around, false);
  }
  const plain = viewAround(size, FIELD_CORNERS, false);
  return holds(plain, box) ? plain : viewAround(size, [...FIELD_CORNERS, ...box], false, 28);
}

/**
 * The field, widened to hold every token; or for imported data, the tokens' own ranges.
 * @param {Size} size @param {Framing} framing
 * @param {View | null} [current] kept while it still serves, so that edits do not shift the board
 */
export function chooseView(size, framing, current = null) {
  const box = framing.tokens.length ? bounds(framing.tokens) : [];
  const fresh = freshView(size, box, framing);
  const isPlain = same(fresh.corners, viewAround(size, FIELD_CORNERS, false).corners);
  const serves =
    !isPlain &&
    current?.fitted === fresh.fitted &&
    current.width === size.width &&
    current.height === size.height &&
    current.zoom === size.zoom &&
    fresh.scale.x < 1.3 * current.scale.x &&
    fresh.scale.y < 1.3 * current.scale.y &&
    holds(current, fresh.fitted || framing.zoomed ? box : [...box, ...FIELD_CORNERS]);
  return serves ? current : fresh;
}
