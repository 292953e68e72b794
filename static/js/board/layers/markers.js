// Rings, handles, the keyboard's cursor and the reading under the pointer.

import { clamp } from "../../state/geometry.js";
import { tokenRadius } from "./tokens.js";

/** @import { Point } from "../../state/doc.js" */
/** @import { Scene, Stage } from "../draw.js" */

/** @param {Stage} stage @param {Scene} scene */
export function drawMarkers(stage, { tokens, batch = [], ringed, handles = [], cursor, readout }) {
  const { pen, view, colours } = stage;
  const { zoom, toPixel } = view;
  const radius = tokenRadius(view, tokens.length);
  const ring = 2 * radius + 4 * zoom;
  pen.marks("circle", batch.map(toPixel), 1.5 * radius + 2, { stroke: colours.accent, width: 1.5 });
  if (ringed) {
    const at = toPixel(ringed.token);
    pen.marks("circle", [at], ring, { stroke: colours.accent, width: 3 * zoom });
    caption(stage, ringed.text, at, ring, colours.accent);
  }
  for (const { at, colour } of handles) {
    const style = { fill: colours.card, stroke: colours[colour], width: 3 * zoom };
    pen.marks("circle", [toPixel(at)], 9 * zoom, style);
    pen.marks("circle", [toPixel(at)], 2.5 * zoom, { fill: colours[colour] });
  }
  if (cursor) {
    const { x, y } = toPixel(cursor);
    const [gap, arm] = [radius + 3, 9 * zoom];
    const across = `M${x - gap} ${y}h${-arm}M${x + gap} ${y}h${arm}`;
    const upright = `M${x} ${y - gap}v${-arm}M${x} ${y + gap}v${arm}`;
    pen.path(across + upright, { stroke: colours.accent, width: 3 * zoom });
  }
  if (readout) caption(stage, readout.text, toPixel(readout.at), ring + 2, colours.ink, true);
}

/** Above or below a spot, and always inside the view.
 * @param {Stage} stage @param {string} text @param {Point} at @param {number} gap @param {string} fill */
function caption({ pen, view, colours }, text, at, gap, fill, prefersBelow = false) {
  const size = 13 * view.zoom;
  const below = prefersBelow ? at.y + gap + 2 * size < view.height : at.y - gap - 2 * size < 0;
  const halfWidth = 0.31 * size * text.length;
  const place = {
    x: clamp(at.x, halfWidth, view.width - halfWidth),
    y: at.y + (below ? 1 : -1) * (gap + 0.8 * size),
  };
  pen.text(text, place, { fill, size, bold: true, align: "middle", halo: colours.card });
}
