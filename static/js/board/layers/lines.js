import { between, cut, isLine } from "../../state/geometry.js";
import { contour, sample } from "../contour.js";
import { polyline } from "../pen.js";
import { cellSize } from "./sides.js";

/** @import { Model } from "../../state/model.js" */
/** @import { Grid } from "../contour.js" */
/** @import { Scene, Stage } from "../draw.js" */
/** @import { Style } from "../pen.js" */
/** @import { View } from "../view.js" */

/** Where a line meets the edges of the view, in pixels. @param {View} view @param {number[]} line */
export const endsOf = (view, line) => cut(view.corners, line).ends.map(view.toPixel);

/** Edge to edge, with its name some way along if it has one.
 * @param {Stage} stage @param {number[]} line @param {Style & {stroke: string}} style */
export function drawLine({ pen, view, colours }, line, style, name = "", along = 0.1) {
  const ends = endsOf(view, line).sort((a, b) => a.x - b.x);
  pen.path(polyline(ends), style);
  if (!name || ends.length < 2) return;
  const label = { fill: style.stroke, size: 12 * view.zoom, bold: true, halo: colours.card };
  pen.text(name, between(ends[0], ends[1], along), { ...label, align: "middle" });
}

/** @param {Stage} stage @param {Scene} scene @param {Grid | null} sums */
export function drawLines(stage, { snapshot, target, sweeping, spotlight }, sums) {
  const { pen, view, colours } = stage;
  const { zoom } = view;
  /** @param {Model | null | undefined} model @param {Style & {stroke: string}} style */
  function boundary(model, style, name = "", along = 0) {
    if (model?.line) drawLine(stage, model.line, style, name, along);
    else if (model) pen.path(contour(sample(view, 2 * cellSize(view), model.sum)), style);
  }

  if (target) {
    const dotted = { stroke: colours.muted, width: 2.5 * zoom, dash: [0.1, 6 * zoom] };
    drawLine(stage, target, dotted, "target");
  }
  if (!snapshot) return;
  const { model, previous, wandering, pinned } = snapshot;
  const dash = [6 * zoom, 6 * zoom];
  boundary(previous, { stroke: colours.ink, width: 1.3 * zoom, dash, alpha: 0.4 });
  boundary(wandering, { stroke: colours.accent, width: 1.5 * zoom }, "wandering", 0.88);
  const longDash = [12 * zoom, 6 * zoom];
  boundary(pinned, { stroke: colours.pin, width: 2.5 * zoom, dash: longDash }, "pinned", 0.22);

  for (let neuron = 1; model.network && neuron <= model.sizes[1]; neuron++) {
    const lit = spotlight?.[0] === 1 && spotlight[1] === neuron;
    const style = { stroke: colours.accent, width: (lit ? 3 : 1) * zoom, alpha: lit ? 1 : 0.45 };
    const line = model.lineOf(neuron - 1);
    if (line) drawLine(stage, line, style);
    else
      pen.path(
        contour(sample(view, 3 * cellSize(view), (at) => model.firstSum(at, neuron))),
        style,
      );
  }

  const bold = { stroke: colours.ink, width: 3 * zoom };
  if (model.line) drawLine(stage, sweeping ?? model.line, bold);
  else if (sums) pen.path(contour(sums), bold);

  if (model.line && isLine(model.line) && !endsOf(view, sweeping ?? model.line).length) {
    const style = { fill: colours.ink, size: 14 * zoom, halo: colours.card };
    const at = { x: view.width / 2, y: view.height - 34 * zoom };
    pen.text("The line is out of view", at, { ...style, align: "middle" });
  }
}
