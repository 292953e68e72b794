import { rectangle } from "../../state/geometry.js";
import { polygon } from "../pen.js";
import { shapeOf } from "./tokens.js";

/** @import { Scene, Stage } from "../draw.js" */

/** @param {string} name */
const clipped = (name) => (name.length > 32 ? `${name.slice(0, 31)}…` : name);

/** The classes' names, for imported data. @param {Stage} stage @param {Scene} scene */
export function drawLegend({ pen, view, colours }, { names }) {
  if (!names) return;
  const { zoom, width } = view;
  // On a card of its own, so that its two marks are not taken for tokens.
  const letters = Math.max(clipped(names.red).length, clipped(names.green).length);
  const card = rectangle(
    width - (32 + 7.5 * letters) * zoom,
    width - 3 * zoom,
    3 * zoom,
    42 * zoom,
  );
  pen.path(polygon(card), { fill: colours.card, stroke: colours.rule, alpha: 0.85 });
  for (const label of /** @type {const} */ ([1, 0])) {
    const y = (label ? 14 : 31) * zoom;
    const style = { fill: colours.ink, size: 13 * zoom, halo: colours.card };
    const name = clipped(label ? names.green : names.red);
    pen.text(name, { x: width - 24 * zoom, y }, { ...style, align: "end" });
    const fill = label ? colours.green : colours.red;
    pen.marks(shapeOf(label), [{ x: width - 13 * zoom, y }], 5 * zoom, { fill });
  }
}
