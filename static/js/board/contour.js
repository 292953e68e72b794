// Sampling a function over a rectangle, and drawing it as shades and level curves.

import { channels } from "./palette.js";

/** @import { Point } from "../state/doc.js" */
/** @import { Pen } from "./pen.js" */
/** @import { View } from "./view.js" */

/** @typedef {{columns: number, rows: number, cell: number, values: Float64Array}} Grid cell: pixels */

/** From the top left corner to just past the far edges. @param {View} view @param {number} cell */
export function emptyGrid({ width, height }, cell) {
  const [columns, rows] = [Math.ceil(width / cell) + 1, Math.ceil(height / cell) + 1];
  return { columns, rows, cell, values: new Float64Array(columns * rows) };
}

/** @param {View} view @param {number} cell @param {(point: Point) => number} valueAt @returns {Grid} */
export function sample(view, cell, valueAt) {
  const grid = emptyGrid(view, cell);
  for (let row = 0, at = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      grid.values[at++] = valueAt(view.toBoard({ x: column * cell, y: row * cell }));
    }
  }
  return grid;
}

/**
 * @param {Pen} pen @param {Grid} grid
 * @param {(value: number) => number} strength from −1, all `below`, through clear to 1, all `above`
 * @param {string} above @param {string} below
 */
export function shade(pen, { columns, rows, cell, values }, strength, above, below = above) {
  const image = new ImageData(columns, rows);
  const colours = [channels(below), channels(above)];
  const { data } = image;
  for (let i = 0; i < values.length; i++) {
    const signed = strength(values[i]);
    const colour = colours[signed > 0 ? 1 : 0];
    for (let channel = 0; channel < 3; channel++) data[4 * i + channel] = colour[channel];
    data[4 * i + 3] = 255 * Math.abs(signed);
  }
  pen.image(image, { x: -cell / 2, y: -cell / 2 }, columns * cell, rows * cell);
}

/** Path data for the curves where the grid crosses a level, by marching squares.
 * @param {Grid} grid @param {number} level */
export function contour({ columns, rows, cell, values }, level = 0) {
  /** Each crossed edge of the grid, with the crossed edges that it is joined to.
   * @type {Map<number, number[]>} */
  const joins = new Map();
  /** Edge 2i runs right from sample i, and edge 2i + 1 runs down. @param {number} edge */
  const ends = (edge) => [values[edge >> 1], values[(edge >> 1) + (edge & 1 ? columns : 1)]];
  /** @param {number} a @param {number} b */
  const join = (a, b) => joins.set(a, [...(joins.get(a) ?? []), b]);

  for (let i = 0; i < columns * (rows - 1); i++) {
    const side = values[i] > level;
    const uniform =
      values[i + 1] > level === side &&
      values[i + columns] > level === side &&
      values[i + columns + 1] > level === side;
    if (uniform || i % columns === columns - 1) continue;
    const crossed = [2 * i, 2 * i + 3, 2 * (i + columns), 2 * i + 1].filter((edge) => {
      const [from, to] = ends(edge);
      return from > level !== to > level;
    });
    for (const [k, edge] of crossed.entries()) join(edge, crossed[k ^ 1]);
  }

  // Walking each curve from an end lets a dash pattern run along it.
  let data = "";
  const starts = [...joins].sort((a, b) => a[1].length - b[1].length).map(([edge]) => edge);
  for (const start of starts) {
    let command = "M";
    let edge = joins.get(start)?.length ? start : undefined;
    while (edge !== undefined) {
      const [from, to] = ends(edge);
      const share = (level - from) / (to - from) || 0;
      const x = ((edge >> 1) % columns) + (edge & 1 ? 0 : share);
      const y = Math.floor((edge >> 1) / columns) + (edge & 1 ? share : 0);
      data += `${command}${(x * cell).toFixed(1)} ${(y * cell).toFixed(1)}`;
      command = "L";
      /** @type {number | undefined} */
      const next = joins.get(edge)?.pop();
      const back = next === undefined ? [] : (joins.get(next) ?? []);
      back.splice(back.indexOf(edge), 1);
      edge = next;
    }
  }
  return data;
}
