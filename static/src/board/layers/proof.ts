import { cut, flipped, isLine, lineThrough } from "../../model/geometry";
import { withAt } from "../../model/lists";
import { createModel } from "../../model/model";
import { passesThroughOrigin } from "../../model/plain";
import { keepsMargin } from "../../model/settings";
import { tr } from "../../words/translate";
import { contour, sample, shade } from "../contour";
import { around } from "../labels";
import { polygon, polyline } from "../pen";
import type { DrawContext, LabelledContext, Scene } from "../scene";
import { drawLine } from "./lines";
import { cellSize } from "./sides";
import { tokenRadius } from "./tokens";

/** Shades where a line's sum is between −reach and reach. */
export function shadeBand({ pen, view, colours }: DrawContext, line: number[], reach = 1) {
  const [below, above] = [line, flipped(line)].map((side) => withAt(side, 0, side[0] + reach));
  const band = cut(cut(view.corners, below).green, above).green;
  pen.path(polygon(band.map(view.toPixel)), { fill: colours.accent, alpha: 0.16 });
}

/** The widest-margin line and its band. Under the hinge, the band is the learned line's. */
export function drawMargin(context: DrawContext, { margin, snapshot }: Scene) {
  const { pen, view, colours } = context;
  if (!margin || !snapshot) return;
  const { settings } = snapshot.model.frame;
  const widest = createModel({ settings: { ...settings, rule: "perceptron" } }, margin);
  const style = { stroke: colours.accent, width: 1.5 * view.zoom };
  const [{ line }, hasBand] = [widest, !keepsMargin(settings)];
  if (!line) {
    const sums = sample(view, cellSize(view, pen), widest.sum);
    if (hasBand) shade(pen, sums, (sum) => 0.16 * Number(Math.abs(sum) < 1), colours.accent);
    pen.path(contour(sums), style);
  } else if (isLine(line)) {
    if (hasBand) shadeBand(context, line);
    drawLine(context, line, style, tr("widest margin"), 0.8);
  }
}

export function ringWitness(
  { pen, view, colours }: DrawContext,
  { witness = [], snapshot, tokens }: Scene,
) {
  const ring = { stroke: colours.ink, width: 2 * view.zoom, dash: [3 * view.zoom, 4 * view.zoom] };
  const radius = 2 * tokenRadius(view, tokens.length) + 4;
  if (snapshot) pen.marks("circle", witness.map(view.toPixel), radius, ring);
}

/** The few tokens that rule out every line, joined colour by colour to show why. */
export function drawWitness(context: LabelledContext, scene: Scene) {
  const { pen, view, colours, labels } = context;
  const { witness, origin, snapshot } = scene;
  if (!witness?.length || !snapshot) return;
  const { zoom, toPixel } = view;
  const { features } = snapshot.model.frame.settings;
  const bias = !passesThroughOrigin(snapshot.model);
  const all = origin ? [...witness, origin] : witness;
  const groups = [0, 1].map((label) => all.filter((token) => token.label === label));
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
  if (origin) {
    const fill = origin.label ? colours["green-ink"] : colours.red;
    pen.marks("circle", [toPixel(origin)], 4 * zoom, { fill });
    labels.add({
      text: origin.label ? tr("{b} makes the origin green") : tr("{b} makes the origin red"),
      style: { fill, size: 12 * zoom, bold: true, halo: colours.card },
      spots: around(toPixel(origin), 8 * zoom),
    });
  }
  ringWitness(context, scene);
}
