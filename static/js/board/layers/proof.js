import { cut, flipped, isLine, lineThrough } from "../../state/geometry.js";
import { createModel } from "../../state/model.js";
import { contour, sample, shade } from "../contour.js";
import { polygon, polyline } from "../pen.js";
import { drawLine } from "./lines.js";
import { cellSize } from "./sides.js";
import { tokenRadius } from "./tokens.js";

/** @import { Scene, Stage } from "../draw.js" */

/** The widest-margin line and its band. @param {Stage} stage @param {Scene} scene */
export function drawMargin(stage, { margin, snapshot }) {
  const { pen, view, colours } = stage;
  if (!margin || !snapshot) return;
  const { settings } = snapshot.model.frame;
  const widest = createModel({ settings: { ...settings, rule: "perceptron" } }, margin);
  const style = { stroke: colours.accent, width: 1.5 * view.zoom };
  const { line } = widest;
  if (!line) {
    const sums = sample(view, cellSize(view), widest.sum);
    shade(pen, sums, (sum) => 0.16 * Number(Math.abs(sum) < 1), colours.accent);
    pen.path(contour(sums), style);
  } else if (isLine(line)) {
    const [below, above] = [line, flipped(line)].map((side) => side.with(0, side[0] + 1));
    const band = cut(cut(view.corners, below).green, above).green;
    pen.path(polygon(band.map(view.toPixel)), { fill: colours.accent, alpha: 0.16 });
    drawLine(stage, line, style, "widest margin", 0.8);
  }
}

/** The few tokens that rule out every line, joined colour by colour to show why.
 * @param {Stage} stage @param {Scene} scene */
export function drawWitness({ pen, view, colours }, { witness, snapshot, tokens }) {
  if (!witness?.length || !snapshot) return;
  const { zoom, toPixel } = view;
  const { features, bias } = snapshot.model.frame.settings;
  const groups = [0, 1].map((label) => witness.filter((token) => token.label === label));
  for (const [label, group] of features ? [] : groups.entries()) {
    const colour = label ? colours.green : colours.red;
    // Without a bias, it is the directions from the origin that clash.
    const data = bias
      ? polygon(group.map(toPixel))
      : group.map((token) => polyline([{ x: 0, y: 0 }, token].map(toPixel))).join("");
    pen.path(data, { fill: colour, alpha: 0.18 });
    pen.path(data, { stroke: colour, width: 3 * zoom });
  }
  if (!features && bias && groups.every((group) => group.length === 2)) {
    const [crossing] = cut(groups[0], lineThrough(groups[1][0], groups[1][1])).ends;
    const dot = { fill: colours.card, stroke: colours.ink, width: 2 * zoom };
    pen.marks("circle", crossing ? [toPixel(crossing)] : [], 4 * zoom, dot);
  }
  const ring = { stroke: colours.ink, width: 2 * zoom, dash: [3 * zoom, 4 * zoom] };
  pen.marks("circle", witness.map(toPixel), 2 * tokenRadius(view, tokens.length) + 4, ring);
}
