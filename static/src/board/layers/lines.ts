import type { Point } from "../../model/doc";
import { between, cut, isLine } from "../../model/geometry";
import type { Model } from "../../model/model";
import { tr } from "../../words/translate";
import { contour, type Grid, sample } from "../contour";
import { halfSizeOf, inCorners, keptInView, off } from "../labels";
import { polyline, type Style } from "../pen";
import type { DrawContext, LabelledContext, Scene } from "../scene";
import type { View } from "../view";
import { cellSize } from "./sides";

const NAME_PLACES = [0.1, 0.9, 0.2, 0.8, 0.3, 0.7];

/** Where a line meets the edges of the view, in pixels. */
export const endsOf = (view: View, line: number[]) =>
  cut(view.corners, line).ends.map(view.toPixel);

/** Draws a line from edge to edge, with its name, if any, part of the way along. */
export function drawLine(
  { pen, view, colours, labels }: DrawContext,
  line: number[],
  style: Style & { stroke: string },
  name = "",
  along = 0.1,
) {
  const ends = endsOf(view, line).sort((a, b) => a.x - b.x);
  pen.path(polyline(ends), style);
  if (ends.length < 2) return;
  labels?.avoid(ends[0], ends[1], "line");
  if (!name) return;
  const label = { fill: style.stroke, size: 12 * view.zoom, bold: true, halo: colours.card };
  const spots = [along, ...NAME_PLACES].map((share) => between(ends[0], ends[1], share));
  if (labels) return void labels.add({ text: name, style: label, spots: () => spots });
  const half = halfSizeOf(name, label.size);
  const below = Math.atan2(ends[1].y - ends[0].y, ends[1].x - ends[0].x) + Math.PI / 2;
  const at = keptInView(view, off(spots[0], below, 3 * view.zoom, half), half);
  pen.text(name, at, { ...label, align: "middle" });
}

export function drawLines(
  context: LabelledContext,
  { snapshot, target, movingLine, highlightedNeuron }: Scene,
  sums: Grid | null,
  outOfView = tr("The line is out of view"),
) {
  const { pen, view, colours } = context;
  const { zoom } = view;
  function boundary(
    model: Model | null | undefined,
    style: Style & { stroke: string },
    name = "",
    along = 0,
  ) {
    if (model?.line) drawLine(context, model.line, style, name, along);
    else if (model)
      pen.path(contour(sample(view, 2 * cellSize(view, pen), model.sum), 0, model.dual), style);
  }

  if (target) {
    const dotted = { stroke: colours.muted, width: 2.5 * zoom, dash: [0.1, 6 * zoom] };
    drawLine(context, target, dotted, tr("target"));
  }
  if (!snapshot) return;
  const { model, previous, wandering, pinned } = snapshot;
  const dash = [6 * zoom, 6 * zoom];
  boundary(previous, { stroke: colours.ink, width: 1.3 * zoom, dash, alpha: 0.4 });
  boundary(wandering, { stroke: colours.accent, width: 1.5 * zoom }, tr("wandering"), 0.88);
  const longDash = [12 * zoom, 6 * zoom];
  boundary(pinned, { stroke: colours.pin, width: 2.5 * zoom, dash: longDash }, tr("pinned"), 0.22);

  for (let neuron = 1; model.network && neuron <= model.sizes[1]; neuron++) {
    const lit = highlightedNeuron?.[0] === 1 && highlightedNeuron[1] === neuron;
    const style = { stroke: colours.accent, width: (lit ? 3 : 1) * zoom, alpha: lit ? 1 : 0.45 };
    const line = model.lineOf(neuron - 1);
    if (line) drawLine(context, line, style);
    else
      pen.path(
        contour(sample(view, 3 * cellSize(view, pen), (at) => model.firstSum(at, neuron))),
        style,
      );
  }

  const bold = { stroke: colours.ink, width: 3 * zoom };
  if (model.line) drawLine(context, movingLine ?? model.line, bold);
  else if (sums) {
    const curve = contour(sums, 0, model.dual);
    pen.path(curve, bold);
    context.labels.avoidCurve(curve);
  }

  if (model.line && isLine(model.line) && !endsOf(view, movingLine ?? model.line).length) {
    const style = { fill: colours.ink, size: 14 * zoom, halo: colours.card };
    const at = { x: view.width / 2, y: view.height - 34 * zoom };
    const spots = (half: Point) => [at, ...inCorners(view)(half)];
    context.labels.add({ text: outOfView, style, spots });
  }
}
