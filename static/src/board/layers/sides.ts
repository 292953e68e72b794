import { FIELD } from "../../model/declared.gen";
import { cut, FIELD_CORNERS, flipped, sumAt, wedges } from "../../model/geometry";
import type { Model } from "../../model/model";
import { shadingLine } from "../../model/unseen";
import { tr } from "../../words/translate";
import { colourOf } from "../class-style";
import { type Grid, sample, shade } from "../contour";
import { type Pen, polygon } from "../pen";
import type { DrawContext, Scene } from "../scene";
import type { View } from "../view";

const TINT = 0.11;
export const CERTAIN = 0.3;
const DISAGREEMENT = 0.3;

/** The cell size that gives about 9,000 samples whatever the window's size, or 1,800 in a hurry. */
export const cellSize = ({ width, height }: View, pen?: Pen) =>
  Math.max(2, Math.sqrt((width * height) / (pen?.hurries?.() ? 1800 : 9000)));

export function tintSides({ pen, view, colours }: DrawContext, line: number[]) {
  const side = (weights: number[]) => polygon(cut(view.corners, weights).green.map(view.toPixel));
  pen.path(side(line), { fill: colours.green, alpha: TINT });
  pen.path(side(flipped(line)), { fill: colours.red, alpha: 0.7 * TINT });
}

/** What one of a network's neurons responds to. A class's own output is shaded in its colour. */
export function shadeResponse(
  { pen, view, colours }: DrawContext,
  model: Model,
  [layer, neuron]: [number, number],
) {
  const isOfClass = model.byClass && layer === model.sizes.length - 1;
  const responses = sample(view, cellSize(view, pen), (point) =>
    model.response(point, layer, neuron),
  );
  const above = isOfClass ? colourOf(colours, neuron - 1) : colours.green;
  shade(pen, responses, (response) => 1.5 * CERTAIN * response, above, colours.red);
}

/** @returns the sums, if they had to be sampled */
export function drawSides(context: DrawContext, scene: Scene): Grid | null {
  const { pen, view, colours } = context;
  const model = scene.snapshot?.model;
  if (!model) return null;
  const sums =
    model.line && !model.givesProbability ? null : sample(view, cellSize(view, pen), model.sum);
  if (context.shows?.("sides") === false) return sums;
  const { highlightedNeuron } = scene;
  if (highlightedNeuron && model.network) {
    shadeResponse(context, model, highlightedNeuron);
  } else if (sums) {
    const strength = (sum: number) =>
      model.givesProbability ? CERTAIN * Math.tanh(sum / 2) : TINT * Math.sign(sum);
    shade(pen, sums, strength, colours.green, colours.red);
  } else if (model.line && model.says({ x: 0, y: 0 }) === null && !model.line.some(Boolean)) {
    return null; // Every sum is a tie, and a tie has no colour.
  } else if (model.line) {
    tintSides(context, scene.movingLine ?? shadingLine(model, model.line));
  }
  if (scene.unseen) outlineField(context);
  drawDisagreement(context, scene);
  return sums;
}

/** The disagreement is a share of the field, and so its shading stops at the field's edge. */
function outlineField({ pen, view, colours }: DrawContext) {
  const { zoom, toPixel } = view;
  pen.path(polygon(FIELD_CORNERS.map(toPixel)), { stroke: colours.muted, alpha: 0.6 });
  const { x, y } = toPixel({ x: FIELD.x, y: FIELD.y });
  const style = { fill: colours.muted, size: 12 * zoom, halo: colours.card };
  pen.text(tr("the field"), { x: x - 6 * zoom, y: y + 11 * zoom }, { ...style, align: "end" });
}

function drawDisagreement(
  { pen, view, colours }: DrawContext,
  { snapshot, unseen, movingLine }: Scene,
) {
  if (!snapshot || !unseen) return;
  const { model } = snapshot;
  if (model.line) {
    const parts = wedges(movingLine ?? shadingLine(model, model.line), unseen);
    const data = parts.map((part) => polygon(part.map(view.toPixel))).join("");
    pen.path(data, { fill: colours.orange, alpha: DISAGREEMENT });
    return;
  }
  const differing = sample(view, cellSize(view, pen), (point) => {
    const inField = Math.abs(point.x) <= FIELD.x && Math.abs(point.y) <= FIELD.y;
    return Number(inField && model.sum(point) > 0 !== sumAt(unseen, point) > 0);
  });
  shade(pen, differing, (value) => DISAGREEMENT * value, colours.orange);
}
