// Rings, handles, the keyboard's cursor and the reading under the pointer.

import type { Point } from "../../model/doc";
import { clamp } from "../../model/geometry";
import type { Easel, Scene } from "../draw";
import { tokenRadius } from "./tokens";

export function drawMarkers(
  easel: Easel,
  { tokens, batch = [], ringed, handles = [], cursor, readout }: Scene,
) {
  const { pen, view, colours } = easel;
  const { zoom, toPixel } = view;
  const radius = tokenRadius(view, tokens.length);
  const ring = 2 * radius + 4 * zoom;
  pen.marks("circle", batch.map(toPixel), 1.5 * radius + 2, { stroke: colours.accent, width: 1.5 });
  if (ringed) {
    const at = toPixel(ringed.token);
    pen.marks("circle", [at], ring, { stroke: colours.accent, width: 3 * zoom });
    caption(easel, ringed.text, at, ring, colours.accent);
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
  if (readout) caption(easel, readout.text, toPixel(readout.at), ring + 2, colours.ink, true);
}

/** Above or below a spot, and always inside the view. */
function caption(
  { pen, view, colours }: Easel,
  text: string,
  at: Point,
  gap: number,
  fill: string,
  prefersBelow = false,
) {
  const size = 13 * view.zoom;
  const below = prefersBelow ? at.y + gap + 2 * size < view.height : at.y - gap - 2 * size < 0;
  const halfWidth = 0.31 * size * text.length;
  const place = {
    x: clamp(at.x, halfWidth, view.width - halfWidth),
    y: at.y + (below ? 1 : -1) * (gap + 0.8 * size),
  };
  pen.text(text, place, { fill, size, bold: true, align: "middle", halo: colours.card });
}
